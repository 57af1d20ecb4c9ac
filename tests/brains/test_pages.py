import re

import pytest

from arena.models import Room, Round
from arena.rooms import actions
from arena.rounds import input_log, referee
from brains import challenges, entering, records
from brains.duels import play_round
from brains.house import BOSSES
from brains.models import Brain
from harness.factories import give_pet
from moderation import hiding
from pets.submissions import tokens
from tests.support.brains import IDLER, enter_brain
from tests.support.rooms import act, end_epoch, enter, room_of

pytestmark = pytest.mark.usefixtures("house")

SECRET = "export function think() { return { secret: '</pre>' }; }"


def reads_source(client, brain):
    paths = [
        brain.get_absolute_url(),
        f"/brains/editor?from={brain.pk}",
        f"/brains/versions/{brain.version_id}.js",
    ]
    return ["secret" in client.get(path).text for path in paths]


def test_a_source_is_private_until_its_owner_opens_it(client, alice):
    brain = enter_brain(alice, SECRET)
    assert reads_source(client, brain) == [False] * 3
    assert client.post(f"/brains/{brain.pk}/fight").status_code == 403
    assert not Room.objects.exists()
    client.force_login(alice)
    client.post(f"/brains/{brain.pk}/change", {"action": "open"})
    client.logout()
    assert reads_source(client, brain) == [True] * 3
    assert "'</pre>'" not in client.get(brain.get_absolute_url()).text


def test_opening_a_brain_does_not_open_its_earlier_versions(client, alice):
    first = enter_brain(alice, SECRET, is_open=True).version_id
    entering.submit(alice, IDLER)
    assert client.get(f"/brains/versions/{first}.js").status_code == 404


def test_only_its_owner_changes_a_brain(client, alice, bob):
    brain = enter_brain(alice)
    client.force_login(bob)
    assert client.post(f"/brains/{brain.pk}/change", {"action": "delete"}).status_code == 404


def test_a_fork_credits_its_origin(client, alice, bob):
    origin = enter_brain(alice, SECRET, is_open=True)
    client.force_login(bob)
    page = client.post(
        f"/brains/editor?from={origin.pk}", {"source": SECRET, "pet": give_pet(bob).pk}, follow=True
    )
    assert re.search(f"Forked from .*{origin.name}.* by <bdi>alice", page.text)


def test_the_editor_keeps_a_file_that_it_refuses(client, alice):
    client.force_login(alice)
    page = client.post("/brains/editor", {"source": "my half-made (", "pet": give_pet(alice).pk})
    assert (page.status_code, "my half-made (" in page.text, "Line 1" in page.text) == (400, True, True)


def test_the_prompt_holds_a_brain_token_once(client, alice):
    client.force_login(alice)
    (secret,) = re.findall(r"cxa_[\w-]+", client.post("/brains", follow=True).text)
    assert (tokens.owner_of(secret, "brains"), tokens.owner_of(secret)) == (alice, None)
    assert secret not in client.get("/brains").text


@pytest.mark.parametrize("path", ["/", "/play"])
def test_an_empty_site_offers_the_bosses(client, path):
    assert re.findall(r"/brains/(\w+)/fight", client.get(path).text) == list(BOSSES)


def test_a_visitor_challenges_a_brain_with_one_tap(client):
    room = Room.objects.get(code=client.post("/brains/reader/fight")["Location"].rpartition("/")[2])
    person, brain = room.seats.all()
    assert (person.player.is_visitor, brain.brain) == (True, Brain.objects.get(pk="reader").version_id)


def test_only_a_rooms_owner_seats_a_brain(client, alice, bob):
    for each in (alice, bob):
        give_pet(each)
    room = room_of(alice, bob)
    for user, seats in [(bob, 2), (alice, 3)]:
        client.force_login(user)
        client.post("/brains/starter/fight", {"room": room.code})
        assert room.seats.count() == seats


def test_a_brain_that_is_taken_down_leaves_the_ladder_and_its_seats(client, alice, bob):
    brain = enter_brain(alice, SECRET, is_open=True, rounds=10)
    give_pet(bob)
    room = room_of(bob)
    client.force_login(bob)
    client.post(f"/brains/{brain.pk}/fight", {"room": room.code})
    assert room.seats.count() == 2
    hiding.take_brain_down(brain, bob, reason="Its comments are abusive.")
    assert (room.seats.count(), brain.rank, reads_source(client, brain)) == (1, None, [False] * 3)
    client.force_login(alice)
    assert client.post(f"/brains/{brain.pk}/change", {"action": "delete"}).status_code == 403


@pytest.mark.parametrize(("is_honest", "counted"), [(True, 1), (False, 0)])
def test_a_round_against_a_person_counts_only_if_the_brain_pressed_its_own_buttons(alice, is_honest, counted):
    brain = Brain.objects.get(pk="starter")
    give_pet(alice)
    room = room_of(alice)
    enter(room, alice)
    act(room, lambda locked, player: challenges.seat(brain, locked, player), alice)
    act(room, actions.launch, alice)
    holds_attack = [(0, 0, 16)]
    source = (
        brain.current.source if is_honest else brain.current.source.replace("attack: isNear", "attack: false")
    )
    played = play_round(room.round.setup, {1: source}, holds_attack)
    log = b"".join(input_log.entry(*entry) for entry in [*holds_attack, *played["log"]])
    end_epoch(room, log, played["outcome"]["ticks"], over=True)
    referee.judge(room.round_id)
    assert Round.objects.get().status == "judged"
    for _ in range(2):
        challenges.count_round(room.round_id)
    assert sum(records.against_people(brain).values()) == counted
