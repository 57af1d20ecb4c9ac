import pytest

from arena import log
from arena.engine import MAX_TICKS
from arena.relay.frames import Report
from arena.relay.marshal import Foul, Marshal

HOST, GUEST = 0, 1


def report(tick, *applied, over=False):
    return Report(1, tick, over, list(applied))


@pytest.fixture
def marshal():
    return Marshal(epoch=1, host_seat=HOST, earlier_log=b"", tick=0, now=100)


def test_applied_inputs_enter_the_log_at_the_hosts_ticks(marshal):
    marshal.forward(GUEST, 1, 8, now=100)
    marshal.record(report(3, (0, HOST, 0, 4), (2, GUEST, 1, 8)), now=100.05)
    assert log.entries(marshal.hand_over().log) == [(0, HOST, 4), (2, GUEST, 8)]
    assert marshal.hand_over().unapplied == []


def test_a_foul_leaves_the_log_at_its_last_valid_tick(marshal):
    marshal.record(report(3, (1, HOST, 0, 4)), now=100.05)
    marshal.forward(GUEST, 1, 8, now=100.05)
    with pytest.raises(Foul):
        marshal.record(report(6, (3, GUEST, 1, 8), (4, GUEST, 2, 0)), now=100.1)
    handover = marshal.hand_over()
    assert (log.entries(handover.log), handover.ticks, handover.unapplied) == (
        [(1, HOST, 4)],
        3,
        [(GUEST, 1, 8)],
    )


@pytest.mark.parametrize(
    "applied", [(2, HOST, 0, 1), (9, HOST, 0, 1), (4, HOST, 0, log.FORFEIT), (4, 5, 1, 1)], ids=str
)
def test_backdated_postdated_and_invented_entries_are_fouls(marshal, applied):
    marshal.record(report(3), now=100.05)
    with pytest.raises(Foul):
        marshal.record(report(6, applied), now=100.1)


def test_the_clock_may_run_one_second_ahead_and_no_more(marshal):
    assert marshal.record(report(120), now=101)
    with pytest.raises(Foul, match="fast"):
        marshal.record(report(121), now=101)


def test_two_seconds_of_silence_are_a_stall(marshal):
    marshal.record(report(60), now=101)
    assert not marshal.is_stalled(102.9)
    assert marshal.is_stalled(103.1)


def test_repeating_a_tick_is_no_sign_of_life(marshal):
    marshal.record(report(60), now=101)
    assert not marshal.record(report(60), now=102.9)
    assert marshal.is_stalled(103.1)


def test_slow_motion_is_a_stall(marshal):
    for second in range(1, 6):
        marshal.record(report(second * 30), now=100 + second)
    assert marshal.is_stalled(105)


@pytest.mark.parametrize(("delay", "stalled"), [(1.4, False), (1.6, True)])
def test_an_input_must_be_applied_within_a_second_and_a_half(marshal, delay, stalled):
    marshal.forward(GUEST, 1, 8, now=100)
    marshal.record(report(60), now=101)
    assert marshal.is_stalled(100 + delay) == stalled
    marshal.record(report(80, (70, GUEST, 1, 8)), now=100 + delay)
    assert marshal.is_stalled(100 + delay) == stalled


def test_a_host_cannot_keep_a_round_going_past_the_last_tick(marshal):
    marshal.record(report(MAX_TICKS, over=False), now=100 + MAX_TICKS / 60)
    assert marshal.hand_over().over


def test_nothing_can_undo_a_forfeit(marshal):
    assert marshal.forward(GUEST, 0, log.FORFEIT, now=100)
    assert not marshal.forward(GUEST, 1, 0, now=100)


@pytest.mark.parametrize(("press_held_back_by", "stalled"), [(0, False), (10, False), (29, True)])
def test_a_host_that_keeps_squeezing_a_guests_holds_into_taps_is_replaced(
    marshal, press_held_back_by, stalled
):
    for second in range(5):
        marshal.forward(GUEST, 1, 8, now=100 + second)
        marshal.forward(GUEST, 2, 0, now=100.5 + second)
        press, release = (second * 60 + press_held_back_by, GUEST, 1, 8), (second * 60 + 30, GUEST, 2, 0)
        marshal.record(report(second * 60 + 33, press, release), now=100.55 + second)
    assert marshal.is_stalled(104.6) == stalled
