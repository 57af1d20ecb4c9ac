import pytest

from arena.arenas import ARENAS
from arena.engine import CURRENT_RULES
from arena.rooms import actions, starting
from foundation.errors import Refusal
from harness.factories import make_user
from tests.support.rooms import act, enter, leave, message, room_of

pytestmark = pytest.mark.usefixtures("pets")
DEFAULTS = {
    "arena": "random",
    "teams": 0,
    "series": 1,
    "rated": "no",
    "stats": "real",
    "pets": "any",
    "entry": "anyone",
    "seats": 8,
    "chat": "on",
    "door": "open",
}


def configure(room, user, **changes):
    act(room, actions.change_settings, user, changes)


def teams(room):
    return [seat["team"] for seat in message(room)["seats"]]


def test_a_new_room_is_a_free_for_all_in_an_arena_that_is_drawn_at_each_launch(alice, bob):
    room = actions.create_room(alice, public=False)
    for user in (alice, bob):
        enter(room, user)
    drawn = set()
    for _ in range(20):
        starting.start_round(room, starting.present_seats(room))
        drawn.add(room.round.setup["map"])
    assert len(drawn) > 1
    assert drawn <= ARENAS.keys()
    assert message(room)["settings"] == DEFAULTS
    assert teams(room) == [None, None]


def test_the_round_gets_the_rooms_arena_and_teams_and_each_pets_move(alice, bob):
    room = room_of(alice, bob, bots=1)
    configure(room, alice, arena="rink", teams=2)
    moves = [seat["move"] for seat in message(room)["seats"]]
    act(room, actions.launch, alice)
    round_ = message(room)["round"]
    assert (round_["rules"], round_["setup"]["map"]) == (CURRENT_RULES, "rink")
    for entries in (round_["setup"]["fighters"], round_["cast"]):
        assert [(each["team"], each["move"]) for each in entries] == list(zip([0, 1, 0], moves, strict=True))


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"arena": "moon"}, '"random", "ring"'),
        ({"arena": ["ring"]}, '"random", "ring"'),
        ({"teams": 1}, "0, 2, 3, 4"),
        ({"teams": False}, "0, 2, 3, 4"),
        ({"teams": 2.0}, "0, 2, 3, 4"),
        ({"teams": 2, "gravity": 1}, "settings are: arena, teams"),
    ],
)
def test_a_bad_setting_is_refused_with_what_is_allowed_and_changes_nothing(alice, changes, why):
    room = room_of(alice)
    with pytest.raises(Refusal, match=why):
        configure(room, alice, **changes)
    room.refresh_from_db()
    assert message(room)["settings"] == DEFAULTS | {"arena": "ring"}


def test_newcomers_join_the_smallest_team_and_a_free_for_all_has_none(alice, bob):
    room = room_of(alice, bots=1)
    configure(room, alice, teams=3)
    act(room, actions.choose_team, alice, 1, 2)
    enter(room, bob)
    assert teams(room) == [0, 2, 1]
    configure(room, alice, arena="ruins")
    assert teams(room) == [0, 2, 1]
    configure(room, alice, teams=2)
    assert teams(room) == [0, 1, 0]
    configure(room, alice, teams=0)
    assert teams(room) == [None] * 3


def test_players_move_themselves_and_only_the_owner_does_the_rest(alice, bob):
    room = room_of(alice, bob, bots=1)
    with pytest.raises(Refusal, match="free-for-all"):
        act(room, actions.choose_team, bob, 1, 0)
    configure(room, alice, teams=2)
    for who, function, arguments, why in [
        (bob, actions.change_settings, [{"teams": 0}], "Only the room’s owner"),
        (bob, actions.shuffle_teams, [], "Only the room’s owner"),
        (bob, actions.choose_team, [2, 1], "Only the room’s owner"),
        (alice, actions.choose_team, [1, 0], "their own team"),
        (alice, actions.choose_team, [0, 2], "numbered 0 to 1"),
        (alice, actions.choose_team, [2**62, 0], "nobody in that seat"),
    ]:
        with pytest.raises(Refusal, match=why):
            act(room, function, who, *arguments)
    act(room, actions.choose_team, bob, 1, 0)
    act(room, actions.choose_team, alice, 2, 1)
    assert teams(room) == [0, 0, 1]


def test_shuffling_makes_even_teams_in_a_new_order(alice):
    room = room_of(alice, bots=5)
    configure(room, alice, teams=3)
    deals = set()
    for _ in range(6):
        act(room, actions.shuffle_teams, alice)
        deals.add(tuple(teams(room)))
    assert len(deals) > 1
    assert {tuple(sorted(deal)) for deal in deals} == {(0, 0, 1, 1, 2, 2)}


def test_a_round_needs_somebody_present_on_two_teams(alice, bob):
    cleo = make_user("cleo")
    room = room_of(alice, cleo, bob)
    configure(room, alice, teams=2)
    leave(room, cleo)
    act(room, actions.get_ready, alice)
    for function, who in [(actions.launch, alice), (actions.get_ready, bob)]:
        with pytest.raises(Refusal, match="two teams"):
            act(room, function, who)
    act(room, actions.choose_team, bob, 2, 1)
    act(room, actions.get_ready, bob)
    assert room.is_playing


def test_nobody_stays_ready_for_a_round_that_has_changed(alice, bob):
    room = room_of(alice, bob)
    act(room, actions.get_ready, bob)
    configure(room, alice, arena="crater")
    assert not room.seats.filter(ready=True).exists()


def test_chat_can_be_turned_off_at_any_time_and_leaves_everyone_ready(alice, bob):
    room = room_of(alice, bob)
    act(room, actions.get_ready, bob)
    configure(room, alice, chat="off")
    assert [seat["ready"] for seat in message(room)["seats"]] == [False, True]
    act(room, actions.launch, alice)
    configure(room, alice, chat="on")
    assert message(room)["settings"]["chat"] == "on"


def test_nothing_changes_during_a_round(alice, bob):
    room = room_of(alice, bob)
    configure(room, alice, teams=2)
    act(room, actions.launch, alice)
    for function, *arguments in [
        (actions.change_settings, {"arena": "rink"}),
        (actions.choose_team, 0, 1),
        (actions.shuffle_teams,),
    ]:
        with pytest.raises(Refusal, match="during a round"):
            act(room, function, alice, *arguments)


def test_the_list_of_public_rooms_shows_their_settings(client, alice):
    configure(room_of(alice, public=True), alice, arena="sawmill", teams=3)
    page = client.get("/play").text
    assert "Sawmill" in page
    assert "3 teams" in page
