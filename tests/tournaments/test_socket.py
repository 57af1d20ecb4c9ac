"""A tournament's socket, on the running site."""

import pytest

from harness.entrants import Follower, make_tournament, press
from harness.players import Player, make_accounts
from harness.waiting import wait_for


@pytest.fixture
def follow(site):
    followers = []

    def start(path, account=None, **options):
        followers.append(follower := Follower(site.url, path, account, **options))
        wait_for(lambda: follower.standing or follower.close_code, "the first news")
        return follower

    yield start
    for follower in followers:
        follower.stop()


def test_followers_see_entries_the_start_their_room_and_the_verdict(site, follow):
    accounts = make_accounts(site, 4)
    path = make_tournament(accounts[0])
    watcher = follow(path)
    for account in accounts:
        press(account, path, "enter")
    wait_for(lambda: accounts[-1].handle in watcher.parts["entrants"], "the entrants")
    followers = [follow(path, account, brief=True) for account in accounts]
    press(accounts[0], path, "start")
    wait_for(lambda: all(each.standing["room"] for each in followers), "the calls")
    room = followers[0].standing["room"]
    pair = [each for each in followers if each.standing["room"] == room]
    winner, loser = (Player(site.url, room.rpartition("/")[2], each.account) for each in pair)
    wait_for(lambda: loser.round, "the round to start by itself")
    loser.command("stand")
    wait_for(
        lambda: site.python(
            f"result = Fighter.objects.filter(round={loser.round['id']!r}).exclude(forfeited_at=None).exists()"
        )
    )
    site.python(
        f"from harness.head_start import finish_from_log; finish_from_log({room.rpartition('/')[2]!r})"
    )
    wait_for(lambda: [each.standing["state"] for each in pair] == ["waiting", "out"], "the verdict")
    wait_for(lambda: any("data-goes-on" in html for html in watcher.parts.values()), "the bracket")
    assert followers[0].parts == {}
    winner.close()
    loser.close()
    press(accounts[0], path, "cancel")


def test_chat_reaches_everyone_and_only_accounts_can_type(site, follow):
    (account,) = make_accounts(site, 1)
    path = make_tournament(account)
    speaker, stranger = follow(path, account), follow(path)
    speaker.say("<b>good luck</b>")
    wait_for(lambda: stranger.lines, "the line")
    latecomer = follow(path)
    assert wait_for(lambda: latecomer.lines)[0]["text"] == stranger.lines[0]["text"] == "<b>good luck</b>"
    (reporter,) = make_accounts(site, 1)
    assert reporter.request("POST", "/tournaments/chat-report", data=stranger.lines[0]).is_success
    stranger.say("hello")
    assert wait_for(lambda: stranger.refusals) == ["Sign in to chat."]
    speaker.socket.send("[" * 3000)
    assert "JSON object" in wait_for(lambda: speaker.refusals)[0]

    quiet = follow(make_tournament(account, chat="off"), account)
    quiet.say("hello")
    assert wait_for(lambda: quiet.refusals) == ["The organiser has turned chat off."]


def test_a_tournament_that_is_missing_or_gets_hidden_closes_its_sockets(site, follow):
    assert follow("/tournaments/nothing").close_code == 4001
    path = make_tournament(*make_accounts(site, 1))
    follower = follow(path)
    site.python(f"Tournament.objects.filter(pk={path[-12:]!r}).update(is_hidden=True)")
    assert wait_for(lambda: follower.close_code) == 4001


def test_each_follower_gets_the_parts_and_their_standing_in_their_own_language(site, follow):
    (account,) = make_accounts(site, 1)
    path = make_tournament(account)
    english, spanish = follow(path), follow(path, language="es")
    assert "Nobody has entered yet" in english.parts["entrants"]
    assert "Aún no se inscribió nadie" in spanish.parts["entrants"]
    press(account, path, "cancel")
    wait_for(lambda: english.standing["state"] == spanish.standing["state"] == "over", "the cancellation")
    latecomer = follow(path, language="zh-CN")
    for follower, act, standing in [
        (
            english,
            "The organiser cancelled it.",
            "This tournament was cancelled. That was the organiser’s decision.",
        ),
        (spanish, "El organizador lo canceló.", "Este torneo se canceló. Fue decisión del organizador."),
        (latecomer, "主办者取消了锦标赛。", "这场锦标赛已取消。这是主办者的决定。"),
    ]:
        assert (act in follower.parts["acts"], follower.standing["text"]) == (True, standing)
