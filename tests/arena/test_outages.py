"""The site's own downtime never counts against a player."""

from datetime import timedelta

import pytest
from django.db.models import F

from arena.models import Connection, Round, WebProcess
from arena.relay import store
from arena.rooms import actions, presence
from arena.rooms.locking import refresh
from arena.rounds import input_log
from arena.sweep import sweep
from harness.factories import make_user
from tests.support.rooms import FORFEIT, PROCESS, act, end_epoch, enter, leave, room_of

pytestmark = pytest.mark.usefixtures("pets")

RESTARTED = "relay.restarted"


@pytest.fixture
def room(alice, bob):
    room = room_of(alice, bob)
    act(room, actions.launch, alice)
    return room


def fall_silent(seconds=30):
    """The process that holds the sockets has not reported in for this long."""
    Connection.objects.update(opened_at=F("opened_at") - timedelta(seconds=seconds + 5))
    WebProcess.objects.filter(name=PROCESS).update(seen_at=F("seen_at") - timedelta(seconds=seconds))


def go_down():
    fall_silent()
    sweep()


def let_pass(wait, room, *steps):
    for seconds in steps:
        wait(seconds)
        sweep()
    room.refresh_from_db()


def assert_void_and_nobody_blamed(round_):
    round_.refresh_from_db()
    assert round_.status == Round.Status.VOID
    assert "The site was down" in round_.void_notice
    assert not round_.fighters.exclude(won=False, left=False, foul="", points=0).exists()


@pytest.mark.parametrize("seconds_down", [0, 30, 280])
def test_the_round_resumes_when_every_fighter_is_back_and_not_before(room, alice, bob, wait, seconds_down):
    go_down()
    let_pass(wait, room, seconds_down)
    enter(room, bob, process=RESTARTED)
    let_pass(wait, room, 15)
    assert room.round.host_slot is None
    enter(room, alice, process=RESTARTED)
    assert (room.round.status, room.round.host_slot) == (Round.Status.RUNNING, 0)
    assert not room.round.fighters.exclude(forfeited_at=None, stalls=0).exists()


def test_the_first_one_back_does_not_win_if_the_other_never_returns(room, bob, wait):
    go_down()
    let_pass(wait, room, 30)
    enter(room, bob, process=RESTARTED)
    let_pass(wait, room, 21, 6)
    assert_void_and_nobody_blamed(room.round)


def test_a_long_outage_voids_the_round(room, wait):
    go_down()
    let_pass(wait, room, 301, 6)
    assert_void_and_nobody_blamed(room.round)


def test_a_win_that_the_log_already_holds_survives_an_outage(room, wait):
    end_epoch(room, input_log.entry(0, 0, FORFEIT), ticks=30)
    go_down()
    let_pass(wait, room, 301, 6)
    assert (room.round.fighters.get(won=True).slot, room.round.void_reason) == (1, "")


def test_somebody_alone_with_bots_does_not_lose_to_them(alice, wait):
    room = room_of(alice, bots=1)
    act(room, actions.launch, alice)
    go_down()
    let_pass(wait, room, 60)
    enter(room, alice, process=RESTARTED)
    assert (room.round.status, room.round.host_slot) == (Round.Status.RUNNING, 0)


def test_seats_and_bots_are_kept_between_rounds_too(alice, bob, wait):
    room = room_of(alice, bob, bots=1)
    go_down()
    let_pass(wait, room, 60)
    enter(room, bob, process=RESTARTED)
    assert room.seats.count() == 3
    let_pass(wait, room, 21)
    assert [seat.name for seat in room.seats.all()] == ["bob", "Easy bot"]


def test_coming_back_before_the_old_process_is_missed_gains_nothing(room, bob, wait):
    fall_silent(seconds=2)
    enter(room, bob, process=RESTARTED)
    presence.forget_silent_processes(timedelta(seconds=1))
    let_pass(wait, room, 0, 21, 6)
    assert_void_and_nobody_blamed(room.round)


def test_a_player_who_had_just_dropped_out_does_not_run_out_of_time_while_the_site_is_down(room, bob, wait):
    leave(room, bob)
    wait(25)
    fall_silent(seconds=8)
    refresh(room.pk)
    store.admit(room.pk, presence.Arrival("back", room.round.fighters.get(user=bob).player), RESTARTED)
    assert not room.round.fighters.exclude(forfeited_at=None).exists()


def test_fighters_who_all_drop_at_once_are_treated_as_cut_off_by_the_site(room, alice, bob, wait):
    leave(room, alice)
    leave(room, bob)
    end_epoch(room)
    let_pass(wait, room, 30)
    enter(room, bob)
    let_pass(wait, room, 21, 6)
    assert_void_and_nobody_blamed(room.round)


def test_the_death_of_one_process_does_not_stop_those_on_another(alice, bob):
    room = room_of(alice)
    enter(room, bob, process="relay.other")
    act(room, actions.launch, alice)
    go_down()
    room.refresh_from_db()
    assert (room.waits_until, room.round.host_slot) == (None, 1)


def test_a_loser_who_closes_the_tab_just_as_the_leader_reloads_still_forfeits(room, alice, bob, wait):
    leave(room, bob)
    leave(room, alice)
    end_epoch(room)
    let_pass(wait, room, 3)
    enter(room, bob)
    let_pass(wait, room, 21)
    assert (room.round.status, room.round.host_slot) == (Round.Status.RUNNING, 1)
    assert room.round.fighters.exclude(forfeited_at=None).get().user == alice


@pytest.mark.parametrize("cause", ["the process", "the proxy"])
def test_somebody_who_had_already_left_neither_hides_an_outage_nor_is_waited_for(alice, bob, wait, cause):
    cleo = make_user("cleo")
    room = room_of(alice, bob, cleo)
    act(room, actions.launch, alice)
    leave(room, cleo)
    wait(5)
    if cause == "the process":
        go_down()
    else:
        leave(room, alice)
        leave(room, bob)
        end_epoch(room)
    let_pass(wait, room, 30)
    for user in (alice, bob):
        enter(room, user, process=RESTARTED)
    assert (room.waits_until, room.round.host_slot is not None) == (None, True)
    assert not room.round.fighters.exclude(forfeited_at=None).exists()


def test_a_process_that_is_busy_changing_rooms_never_takes_itself_for_late(room):
    fall_silent(seconds=4)
    store.change(room.pk, lambda room: None, PROCESS)
    room.refresh_from_db()
    assert room.due_at is None
