"""What a TV is told to show, and what it and a controller do to a room."""

import pytest

from arena.rooms import actions, presence
from tests.support import rooms, tournaments
from tests.support.brains import enter_brain, make_bosses_quit, settle
from tv.programme import Interest

pytestmark = pytest.mark.usefixtures("pets")


def test_a_tournaments_tv_goes_from_the_qr_code_through_the_final_to_the_champion(client, alice):
    tournament = tournaments.make_tournament(alice, 4)

    def now():
        return client.get(f"{tournament.get_absolute_url()}/tv/now").json()

    assert (now()["room"], "Scan to enter" in now()["board"]) == ("", True)
    tournaments.organising.start_early(tournament.pk, alice)
    first, second = tournaments.open_matches(tournament)
    tournaments.gather(second)
    assert (now()["room"], now()["interest"]) == (second.room.code, Interest.MATCH)
    tournaments.fight(first)
    tournaments.fight(second)
    assert (now()["caption"], now()["interest"]) == ("Final", Interest.FINAL)
    tournaments.play_out(tournament)
    assert f"<bdi>{tournament.entries.get(place=1).name}</bdi> is the champion" in now()["board"]


def test_the_sites_tv_prefers_a_tournament_to_a_room_to_the_ladder_and_shows_nothing_private(
    client, alice, bob
):
    rooms.act(rooms.room_of(bob, bots=1), actions.launch, bob)
    tournaments.started(alice, 4, public=False)
    quiet = client.get("/tv/now").json()
    assert (quiet["room"], quiet["ladder"], "Friday night" in quiet["board"]) == ("", "/tv/ladder", False)
    room = rooms.room_of(alice, public=True, bots=1)
    rooms.act(room, actions.launch, alice)
    assert client.get("/tv/now").json()["room"] == room.code
    tournaments.started(alice, 4, played_as="swiss")
    assert client.get("/tv/now").json()["caption"] == "Stage 1, match 1"


def test_the_ladder_gives_a_round_with_its_log_once_it_has_one(client, alice):
    assert client.get("/tv/ladder").json() is None
    make_bosses_quit()
    enter_brain(alice)
    settle()
    fight = client.get("/tv/ladder").json()
    assert (fight["kind"], "log" in fight) == ("ladder", True)


def test_a_tv_that_is_signed_in_leaves_that_players_seat_to_their_phone(alice):
    room = rooms.room_of(alice, door="locked")
    rooms.act(room, presence.arrive, presence.Arrival("tv", alice.player, is_tv=True), rooms.PROCESS)
    message = rooms.message(room)
    assert ([seat["present"] for seat in message["seats"]], message["watching"]) == ([True], 1)


@pytest.mark.parametrize(("controllers", "host"), [([], 0), ([0], 1), ([0, 1], 0)])
def test_a_controller_hosts_only_if_every_fighter_has_one(alice, bob, controllers, host):
    room = rooms.room_of(alice, bob)
    for slot in controllers:
        rooms.act(room, presence.use_as_controller, [alice, bob][slot], 1)
    rooms.act(room, actions.launch, alice)
    assert room.round.host_slot == host
