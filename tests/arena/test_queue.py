"""More people than seats."""

import pytest

from accounts.closing import delete_account
from arena.models import player_of
from arena.rooms import actions, people, queue
from arena.rounds import input_log, referee
from foundation.errors import Refusal
from harness.head_start import fight_log
from tests.support.rooms import act, end_epoch, enter, finish, leave, make_visitor, message, room_of

pytestmark = pytest.mark.usefixtures("pets")


def seated(room):
    return sorted(seat["handle"] for seat in message(room)["seats"])


def queued(room):
    return [each["name"] for each in message(room)["watchers"] if each["turn"]]


@pytest.fixture
def pip():
    return make_visitor("Pip")


@pytest.fixture
def rue():
    return make_visitor("Rue")


def test_fourteen_people_are_all_named_and_the_six_lowest_placed_make_way(alice):
    guests = [make_visitor(f"G{number:02}") for number in range(13)]
    room = room_of(alice, *guests)
    assert queued(room) == [guest.name for guest in guests[7:]]
    assert [each["turn"] for each in message(room)["watchers"]] == [1, 2, 3, 4, 5, 6]

    finish(room, alice, guests[6], alice, *guests[:6])
    assert seated(room) == sorted(["alice", *(guest.name for guest in guests[6:])])
    assert queued(room) == [guest.name for guest in guests[:6]]


def test_the_winner_keeps_their_seat_however_long_the_queue(alice, bob, pip, rue):
    room = room_of(alice, bob, pip, rue, make_visitor("Sol"), seats=2)
    finish(room, alice, bob, alice)
    assert (seated(room), queued(room)) == (["bob", "~Pip"], ["~Rue", "~Sol", "alice"])


def test_an_owner_still_runs_the_room_from_the_queue_and_while_watching(alice, bob, pip):
    room = room_of(alice, bob, pip, seats=2)
    assert finish(room, alice, bob, alice)["owner"] == player_of(alice).pk
    with pytest.raises(Refusal, match="Only the room’s owner"):
        act(room, actions.launch, bob)
    act(room, actions.change_settings, alice, {"stats": "even"})
    act(room, actions.stand, alice)
    assert (queued(room), message(room)["owner"]) == ([], player_of(alice).pk)


def test_bots_make_way_before_people(alice, bob, pip):
    room = room_of(alice, bob, bots=1, seats=3)
    enter(room, pip)
    finish(room, alice, alice, bob)
    assert seated(room) == ["alice", "bob", "~Pip"]


def test_nobody_makes_way_until_the_series_is_over(alice, bob, pip):
    room = room_of(alice, bob, pip, seats=2, series=2)
    finish(room, alice, alice, bob)
    assert queued(room) == ["~Pip"]
    finish(room, alice, alice, bob)
    assert queued(room) == ["bob"]


def test_a_borrowed_pet_comes_back_with_its_player(alice, bob, pip, pets):
    room = room_of(alice, bob, pip, seats=2)
    act(room, actions.borrow_pet, bob, pets[3].slug)
    finish(room, alice, alice, bob)
    assert finish(room, alice, alice, pip)["seats"][1]["borrowedPet"] == pets[3].slug


@pytest.mark.parametrize(("away_for", "expected"), [(10, ["~Pip", "~Rue"]), (21, ["~Rue", "~Pip"])])
def test_a_turn_is_kept_as_long_as_a_seat(alice, bob, pip, rue, wait, away_for, expected):
    room = room_of(alice, bob, pip, rue, seats=2)
    leave(room, pip)
    wait(away_for)
    message(room)
    enter(room, pip)
    assert queued(room) == expected


def test_a_free_seat_goes_to_the_first_who_is_here_and_not_to_a_newcomer(alice, bob, pip, rue):
    room = room_of(alice, bob, pip, rue, seats=2)
    leave(room, pip)
    act(room, actions.stand, bob)
    assert seated(room) == ["alice", "~Rue"]
    with pytest.raises(Refusal, match="all 2 seats are taken"):
        act(room, actions.sit, bob)
    act(room, queue.join, bob)
    assert queued(room) == ["~Pip", "bob"]


def test_watchers_by_choice_are_not_queued(alice, bob, pip):
    room = room_of(alice, bob, seats=2)
    enter(room, pip, watch=True)
    assert [(each["name"], each["turn"]) for each in message(room)["watchers"]] == [("~Pip", None)]


def test_fewer_seats_drop_bots_and_put_the_latest_at_the_front_of_the_queue(alice, bob, pip, rue):
    room = room_of(alice, bob, pip, bots=1, seats=4)
    enter(room, rue)
    act(room, actions.change_settings, alice, {"seats": 2})
    assert (seated(room), queued(room)) == (["alice", "bob"], ["~Pip", "~Rue"])
    act(room, actions.change_settings, alice, {"seats": 8})
    assert seated(room) == ["alice", "bob", "~Pip", "~Rue"]


def test_a_closed_account_leaves_the_queue(alice, bob, pip):
    room = room_of(alice, pip, bob, seats=2)
    delete_account(bob)
    assert message(room)["watchers"] == []


def test_somebody_benched_watches_until_the_next_round_has_started(alice, bob, pip):
    room = room_of(alice, bob, pip, seats=2)
    act(room, people.bench, alice, player_of(bob).pk)
    assert seated(room) == ["alice", "~Pip"]
    assert [(each["name"], each["benched"]) for each in message(room)["watchers"]] == [("bob", True)]
    assert "benched you" in enter(room, bob)
    act(room, actions.launch, alice)
    act(room, queue.join, bob)
    assert queued(room) == ["bob"]


def test_the_owner_can_let_somebody_back_from_the_bench(alice, bob):
    room = room_of(alice, bob)
    act(room, people.bench, alice, player_of(bob).pk)
    act(room, people.let_back, alice, player_of(bob).pk)
    act(room, actions.sit, bob)
    assert seated(room) == ["alice", "bob"]


def test_an_owner_cannot_win_by_benching_their_opponent(alice, bob):
    room = room_of(alice, bob)
    act(room, actions.launch, alice)
    with pytest.raises(Refusal, match="Nobody can be benched while they are fighting"):
        act(room, people.bench, alice, player_of(bob).pk)


def test_a_room_that_was_handed_over_stays_with_its_new_owner(alice, bob):
    room = room_of(alice, bob, bots=1)
    act(room, people.hand_over, alice, player_of(bob).pk)
    assert [seat["owner"] for seat in message(room)["seats"]] == [False, True, False]


def test_a_removed_watcher_loses_their_turn_and_cannot_come_back_until_that_is_undone(alice, bob, pip):
    room = room_of(alice, bob, pip, seats=2)
    for _ in range(2):
        act(room, people.remove, alice, pip.pk)
    assert (message(room)["watchers"], seated(room)) == ([], ["alice", "bob"])
    assert message(room)["removed"] == [{"player": pip.pk, "name": "~Pip"}]
    with pytest.raises(Refusal, match="removed you"):
        enter(room, pip, watch=True)
    act(room, people.let_back, alice, pip.pk)
    enter(room, pip)
    assert queued(room) == ["~Pip"]


def test_removing_a_bot_twice_spares_whoever_took_its_seat(alice, pip):
    room = room_of(alice, bots=1, seats=2)
    enter(room, pip)
    bot = message(room)["seats"][1]["id"]
    for _ in range(2):
        act(room, people.remove_bot, alice, bot)
    assert seated(room) == ["alice", "~Pip"]


def test_whoever_stands_in_for_the_creator_can_neither_remove_them_nor_give_the_room_away(
    alice, bob, pip, wait
):
    room = room_of(alice, bob, pip)
    leave(room, alice)
    wait(21)
    assert (message(room)["owner"], message(room)["ownerAway"]) == (player_of(bob).pk, "alice")
    for command, whom in [(people.remove, player_of(alice)), (people.hand_over, pip)]:
        with pytest.raises(Refusal):
            act(room, command, bob, whom.pk)
    enter(room, alice, watch=True)
    assert (message(room)["owner"], message(room)["ownerAway"]) == (player_of(alice).pk, None)


def test_a_bot_that_wins_a_series_keeps_its_seat_and_its_wins_outlast_it(alice, pip):
    room = room_of(alice, bots=1, seats=2, series=2)
    enter(room, pip)
    for _ in range(2):
        act(room, actions.launch, alice)
        end_epoch(room, input_log.forfeit(0, 0, room.round.rules), 3, over=True)
        referee.judge(room.round_id)
    assert seated(room) == ["Easy bot", "~Pip"]
    act(room, people.remove_bot, alice, room.seats.get(player=None).pk)
    champion = message(room)["scoreboard"][0]
    assert (champion["name"][-5:], champion["wins"], champion["champion"]) == ("(bot)", 2, True)


@pytest.mark.parametrize(("away_for", "winner"), [(2, "bob"), (8, "alice")])
def test_a_player_who_is_gone_at_the_end_does_not_win_over_one_who_is_there(
    alice, bob, wait, away_for, winner
):
    room = room_of(alice, bob)
    act(room, actions.launch, alice)
    leave(room, bob)
    wait(away_for)
    end_epoch(room, *fight_log(room.round, winner=1, loser=0, health=0), over=True)
    referee.judge(room.round_id)
    assert room.round.fighters.get(won=True).name == winner


def test_a_room_that_is_unrated_again_has_the_settings_that_its_owner_chose(alice):
    room = room_of(alice, rated="yes")
    assert message(room)["settings"]["entry"] == "accounts"
    act(room, actions.change_settings, alice, {"rated": "no"})
    assert [message(room)["settings"][name] for name in ("entry", "stats")] == ["anyone", "real"]


def test_only_the_owner_decides_about_others(alice, bob):
    room = room_of(alice, bob)
    for command in (
        people.bench,
        people.let_back,
        people.hand_over,
        people.remove,
        people.remove_bot,
        people.free_seat,
    ):
        with pytest.raises(Refusal, match="Only the room’s owner"):
            act(room, command, bob, 0)
