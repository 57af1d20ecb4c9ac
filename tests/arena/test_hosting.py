"""What happens to a round when its host, its players or the server go away."""

import pytest
from django.utils import timezone

from arena.models import Round, WebProcess
from arena.rooms import actions
from arena.rooms.locking import refresh
from arena.rounds import hosting, input_log, referee
from arena.sweep import sweep
from tests.support.rooms import act, end_with_win, enter, leave, room_of

pytestmark = pytest.mark.usefixtures("pets")


@pytest.fixture
def room(alice, bob):
    room = room_of(alice, bob)
    act(room, actions.launch, alice)
    return room


def hand_over(room, epoch, entries=b"", ticks=0):
    act(room, lambda locked: hosting.close(locked.round, hosting.Handover(epoch, entries, ticks)))


def kill_the_server(room):
    WebProcess.objects.all().delete()
    refresh(room.pk)
    room.refresh_from_db()


def test_an_epoch_can_be_closed_only_once(room):
    hand_over(room, epoch=1, ticks=30)
    hand_over(room, epoch=1, ticks=90)
    assert (room.round.epoch, room.round.host_slot, room.round.ticks) == (2, 1, 30)


def test_a_dead_web_process_log_is_rebuilt_from_its_batches(room, alice, bob):
    first, second = input_log.entry(5, 0, 1), input_log.entry(70, 1, 2)
    room.round.batches.create(epoch=1, offset=0, entries=first, samples=b"one", ticks=60)
    room.round.batches.create(epoch=1, offset=4, entries=second, samples=b"two", ticks=120)
    kill_the_server(room)
    enter(room, bob)
    enter(room, alice)
    assert (bytes(room.round.log), room.round.ticks, room.round.host_slot) == (first + second, 120, 0)
    assert bytes(room.round.samples) == b"onetwo"


def test_a_round_with_a_hole_in_its_log_is_void_and_blames_nobody(room, client):
    room.round.batches.create(epoch=1, offset=4, entries=input_log.entry(70, 1, 2), ticks=120)
    kill_the_server(room)
    assert room.round.status == Round.Status.VOID
    assert not room.round.fighters.exclude(foul="", points=0).exists()
    assert "nobody is to blame" in client.get(room.round.get_absolute_url()).text


def test_a_round_that_cannot_be_replayed_is_void(alice, bob):
    round_ = end_with_win(room_of(alice, bob), alice, winner=alice)
    Round.objects.update(rules=999)
    referee.judge(round_.pk)
    assert Round.objects.get().status == Round.Status.VOID


def finish(wait):
    for seconds in (21, 6):
        wait(seconds)
        sweep()
    round_ = Round.objects.get()
    assert round_.status == Round.Status.JUDGED
    return [fighter.user.handle for fighter in round_.fighters.filter(won=True)]


def test_when_everyone_leaves_the_last_to_go_wins(room, alice, bob, wait):
    leave(room, alice)
    hand_over(room, epoch=1)
    wait(3)
    leave(room, bob)
    hand_over(room, epoch=2)
    assert finish(wait) == ["bob"]


def test_people_who_give_up_together_draw(room, alice, bob, wait):
    act(room, actions.stand, alice)
    act(room, actions.stand, bob)
    room.round.fighters.update(forfeited_at=timezone.now())
    hand_over(room, epoch=1)
    assert finish(wait) == []


def test_stalling_cannot_keep_a_round_open_for_ever(room, wait):
    wait(hosting.LONGEST_WAIT.seconds + 1)
    hand_over(room, epoch=1)
    assert room.round.status == Round.Status.ENDED


def test_a_host_who_closes_the_tab_has_left_before_a_follower_who_then_gives_up(room, alice, bob, wait):
    leave(room, alice)
    hand_over(room, epoch=1)
    wait(5)
    act(room, actions.stand, bob)
    hand_over(room, epoch=2)
    assert finish(wait) == ["bob"]


def test_a_follower_who_leaves_after_a_false_ending_still_wins(room, bob, wait):
    act(room, lambda locked: hosting.close(locked.round, hosting.Handover(1, b"", 30, over=True)))
    act(room, actions.stand, bob)
    assert finish(wait) == ["bob"]
