"""Emotes and chat, over real sockets."""

from arena.emotes import EMOTES
from harness.players import launch, make_visitor
from harness.waiting import wait_for
from pets.format.animations import STATES

MODERATE = """
from moderation import silencing
boss, _ = User.objects.get_or_create(handle="talkboss", email="talkboss@example.com", is_superuser=True)
silencing.{decision}(User.objects.get(handle={handle!r}), boss, reason="Insults")
"""


def texts(player):
    """A line comes twice if it is said just as a socket arrives."""
    return list({line["number"]: line["text"] for line in player.lines}.values())


def say(speaker, text, *listeners):
    speaker.command("say", text=text)
    wait_for(lambda: all(text in texts(each) for each in (speaker, *listeners)), "the line")


def refused(speaker, text):
    speaker.command("say", text=text)
    return wait_for(lambda: speaker.chat_refusals, "a refusal").pop()


def test_every_emote_has_a_number_key_and_a_row_of_the_sheet():
    assert len(EMOTES) <= 9
    assert {emote.animation for emote in EMOTES.values()} <= set(STATES)


def test_a_line_reaches_everyone_and_a_later_arrival_and_can_be_reported(duel, join, site):
    owner, other = duel
    watcher = join(owner.code)
    say(other, "<b>héllo</b> 🐸", owner, watcher)
    assert watcher.lines[0]["name"] == other.account.handle
    assert refused(watcher, "me too") == "Sign in to chat."
    late = join(owner.code)
    assert wait_for(lambda: texts(late)) == ["<b>héllo</b> 🐸"]
    assert owner.account.request("POST", "/chat/report", data={"token": owner.lines[0]["token"]}).is_success
    filed = f"ChatReport.objects.get(account__handle={other.account.handle!r})"
    assert site.python(f"result = {filed}.place") == f"Room {owner.code}"


def test_fighters_and_watchers_emote_during_a_round(duel, join):
    owner, other = duel
    watcher = join(owner.code)
    launch(owner, other)
    other.command("emote", emote="good-luck")
    wait_for(lambda: watcher.emotes)
    watcher.command("emote", emote="yay")
    wait_for(lambda: len(owner.emotes) == 2)
    assert [(each["emote"], each["slot"]) for each in owner.emotes] == [
        ("good-luck", other.slot),
        ("yay", None),
    ]
    for wrong in ("<b>", ["yay"], None):
        assert "one of hello, good-luck" in other.refused("emote", emote=wrong)


def test_a_visitor_emotes_under_their_own_name_and_cannot_type(duel, join, site):
    owner, _ = duel
    visitor = join(owner.code, make_visitor(site.url, owner.code, "Talkative Newt"))
    assert refused(visitor, "hi") == "Sign in to chat."
    visitor.command("emote", emote="hello", player=owner.room["you"]["player"], speaker="account-1")
    (emote,) = wait_for(lambda: owner.emotes)
    player = visitor.room["you"]["player"]
    assert (emote["player"], emote["speaker"]) == (player, f"visitor-{player}")


def test_the_owner_turns_chat_off_and_emotes_go_on(duel):
    owner, other = duel
    owner.command("settings", settings={"chat": "off"})
    wait_for(lambda: other.room["settings"]["chat"] == "off")
    assert "turned chat off" in refused(other, "hi")
    other.command("emote", emote="oops")
    wait_for(lambda: owner.emotes)
    assert owner.lines == []


def test_a_silence_and_its_lifting_hold_on_an_open_socket(duel, site):
    owner, other = duel
    say(other, "one", owner)
    site.python(MODERATE.format(decision="silence", handle=other.account.handle))
    assert "A moderator has silenced your account" in refused(other, "two")
    site.python(MODERATE.format(decision="lift", handle=other.account.handle))
    say(other, "three", owner)
    assert texts(owner) == ["one", "three"]
