import pytest

from arena.models import Fighter
from arena.rooms import actions, settings
from arena.rounds import input_log, referee
from foundation.errors import Refusal
from harness.factories import make_pet
from tests.support.rankings import ratings
from tests.support.rooms import act, end_epoch, enter, finish, make_visitor, message, room_of, win


@pytest.fixture(autouse=True)
def pets(db):
    return [make_pet(power=90) for _ in range(6)]


def test_making_a_room_rated_sends_bots_and_visitors_away_and_evens_the_stats(alice, bob):
    room = room_of(alice, bob, bots=1)
    enter(room, visitor := make_visitor("Vic"))
    act(room, actions.change_settings, alice, {"rated": "yes"})
    shown = message(room)
    assert [(seat["handle"], seat["stats"]["power"]) for seat in shown["seats"]] == [
        ("alice", 50),
        ("bob", 50),
    ]
    assert set(shown["fixedSettings"]) == {"entry", "stats"}
    with pytest.raises(Refusal, match="Only accounts"):
        act(room, actions.sit, visitor)
    with pytest.raises(Refusal, match="no bots"):
        act(room, actions.add_bot, alice, 1)
    act(room, actions.launch, alice)
    assert room.round.is_rated
    assert {each.stats for each in room.round.fighters.all()} == {settings.EVEN_STATS}


@pytest.mark.parametrize("change", [{"stats": "real"}, {"entry": "anyone"}])
def test_a_rated_room_keeps_its_terms_until_it_is_unrated(alice, change):
    room = room_of(alice, rated="yes")
    with pytest.raises(Refusal, match="A rated room needs"):
        act(room, actions.change_settings, alice, change)
    act(room, actions.change_settings, alice, change | {"rated": "no"})
    assert change.items() <= settings.values(room).items()


def test_a_round_cannot_be_unrated_once_it_has_started(alice, bob):
    room = room_of(alice, bob, rated="yes")
    act(room, actions.launch, alice)
    with pytest.raises(Refusal):
        act(room, actions.change_settings, alice, {"rated": "no"})


def test_rated_teams_must_be_the_same_size(cast):
    room = room_of(*cast[:3], rated="yes", teams=2)
    with pytest.raises(Refusal, match="same size"):
        act(room, actions.launch, cast[0])
    enter(room, cast[3])
    act(room, actions.launch, cast[0])
    assert room.round.is_rated


def test_the_lobby_shows_and_filters_rated_rooms(client, alice, bob):
    rated, unrated = room_of(alice, public=True, rated="yes"), room_of(bob, public=True)
    for wanted, room, label in [("yes", rated, "Rated"), ("no", unrated, "Unrated")]:
        response = client.get("/play/rooms", {"rated": wanted})
        assert [each["room"] for each in response.context["rooms"]] == [room]
        assert f">{label}<" in response.text


def test_the_room_is_told_each_change_and_the_seats_show_the_new_ratings(cast):
    ann, ben, *_ = cast
    room = room_of(ann, ben, rated="yes")
    assert [seat["rating"] for seat in message(room)["seats"]] == [None, None]
    finish(room, ann, ann, ben)
    shown = finish(room, ann, ben, ann)
    first, second = shown["round"]["ratings"]
    assert ratings() == {"ann": first["number"], "ben": second["number"]}
    assert second["change"] == -first["change"] > 0
    assert first["note"] == "Leaving counts as last place. Your rating is provisional for 8 more rounds."
    assert [seat["rating"] for seat in shown["seats"]] == [first, second]


def test_an_unrated_round_moves_no_rating(alice, bob):
    room = room_of(alice, bob)
    win(room, alice, winner=bob)
    assert (message(room)["round"]["ratings"], ratings()) == (None, {})


def test_leaving_a_team_that_goes_on_to_win_is_a_loss(cast):
    room = room_of(*cast, rated="yes", teams=2)
    act(room, actions.launch, cast[0])
    log = b"".join(input_log.forfeit(tick, slot, room.round.rules) for tick, slot in enumerate([2, 1, 3]))
    end_epoch(room, log, 6, over=True)
    referee.judge(room.round_id)
    assert [(each.team, each.rating_change > 0) for each in Fighter.objects.all()] == [
        (0, True),
        (1, False),
        (0, False),
        (1, False),
    ]
