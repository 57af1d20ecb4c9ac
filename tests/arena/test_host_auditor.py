import pytest

from arena.engine import MAX_TICKS
from arena.relay.frames import Report
from arena.relay.host_auditor import Foul, HostAuditor
from arena.rounds import input_log

HOST, FOLLOWER = 0, 1
FORFEIT = input_log.forfeit_byte(2)


def report(tick, *applied, over=False):
    return Report(1, tick, over, list(applied))


@pytest.fixture
def auditor():
    return HostAuditor(epoch=1, host_slot=HOST, earlier_log=b"", tick=0, now=100, forwards_own=False, rules=2)


def test_applied_inputs_enter_the_log_at_the_hosts_ticks(auditor):
    auditor.forward(FOLLOWER, 1, 8, now=100)
    auditor.record(report(3, (0, HOST, 0, 4), (2, FOLLOWER, 1, 8)), now=100.05)
    assert input_log.entries(auditor.hand_over().log) == [(0, HOST, 4), (2, FOLLOWER, 8)]
    assert auditor.hand_over().unapplied == []


def test_a_foul_leaves_the_log_at_its_last_valid_tick(auditor):
    auditor.record(report(3, (1, HOST, 0, 4)), now=100.05)
    auditor.forward(FOLLOWER, 1, 8, now=100.05)
    with pytest.raises(Foul):
        auditor.record(report(6, (3, FOLLOWER, 1, 8), (4, FOLLOWER, 2, 0)), now=100.1)
    handover = auditor.hand_over()
    assert (input_log.entries(handover.log), handover.ticks, handover.unapplied) == (
        [(1, HOST, 4)],
        3,
        [(FOLLOWER, 1, 8)],
    )


@pytest.mark.parametrize(
    "applied", [(2, HOST, 0, 1), (9, HOST, 0, 1), (4, HOST, 0, FORFEIT), (4, 5, 1, 1)], ids=str
)
def test_backdated_postdated_and_invented_entries_are_fouls(auditor, applied):
    auditor.record(report(3), now=100.05)
    with pytest.raises(Foul):
        auditor.record(report(6, applied), now=100.1)


def test_the_clock_may_run_one_second_ahead_and_no_more(auditor):
    assert auditor.record(report(120), now=101)
    with pytest.raises(Foul, match="fast"):
        auditor.record(report(121), now=101)


def test_two_seconds_of_silence_are_a_stall(auditor):
    auditor.record(report(60), now=101)
    assert not auditor.is_stalled(102.9)
    assert auditor.is_stalled(103.1)


def test_repeating_a_tick_is_no_sign_of_life(auditor):
    auditor.record(report(60), now=101)
    assert not auditor.record(report(60), now=102.9)
    assert auditor.is_stalled(103.1)


def test_slow_motion_is_a_stall(auditor):
    for second in range(1, 6):
        auditor.record(report(second * 30), now=100 + second)
    assert auditor.is_stalled(105)


@pytest.mark.parametrize(("delay", "stalled"), [(1.4, False), (1.6, True)])
def test_an_input_must_be_applied_within_a_second_and_a_half(auditor, delay, stalled):
    auditor.forward(FOLLOWER, 1, 8, now=100)
    auditor.record(report(60), now=101)
    assert auditor.is_stalled(100 + delay) == stalled
    auditor.record(report(80, (70, FOLLOWER, 1, 8)), now=100 + delay)
    assert auditor.is_stalled(100 + delay) == stalled


def test_a_host_cannot_keep_a_round_going_past_the_last_tick(auditor):
    auditor.record(report(MAX_TICKS, over=False), now=100 + MAX_TICKS / 60)
    assert auditor.hand_over().over


def test_nothing_can_undo_a_forfeit(auditor):
    assert auditor.forward(FOLLOWER, 0, FORFEIT, now=100)
    assert not auditor.forward(FOLLOWER, 1, 0, now=100)


@pytest.mark.parametrize(("press_held_back_by", "stalled"), [(0, False), (10, False), (29, True)])
def test_a_host_that_keeps_squeezing_a_followers_holds_into_taps_is_replaced(
    auditor, press_held_back_by, stalled
):
    for second in range(5):
        auditor.forward(FOLLOWER, 1, 8, now=100 + second)
        auditor.forward(FOLLOWER, 2, 0, now=100.5 + second)
        press, release = (
            (second * 60 + press_held_back_by, FOLLOWER, 1, 8),
            (second * 60 + 30, FOLLOWER, 2, 0),
        )
        auditor.record(report(second * 60 + 33, press, release), now=100.55 + second)
    assert auditor.is_stalled(104.6) == stalled


@pytest.fixture
def holding():
    return HostAuditor(epoch=1, host_slot=HOST, earlier_log=b"", tick=0, now=100, forwards_own=True, rules=2)


def test_a_held_host_may_apply_only_those_of_its_inputs_that_were_forwarded(holding):
    holding.forward(HOST, 1, 4, now=100)
    assert holding.record(report(3, (1, HOST, 1, 4)), now=100.05)
    with pytest.raises(Foul, match="their own input"):
        holding.record(report(6, (4, HOST, 2, 0)), now=100.1)


@pytest.mark.parametrize(
    ("own_ticks_late", "other_ticks_late", "stalled"),
    [(0, 0, False), (20, 20, False), (0, 1, False), (9, 0, False), (0, 4, True), (10, 16, True)],
)
def test_a_host_that_applies_its_own_inputs_sooner_than_anothers_is_replaced(
    holding, own_ticks_late, other_ticks_late, stalled
):
    for turn in range(10):
        now, tick = 100 + turn / 2, turn * 30
        for slot in (HOST, FOLLOWER):
            holding.forward(slot, turn + 1, turn % 2, now)
        lateness = {HOST: own_ticks_late, FOLLOWER: other_ticks_late}
        applied = [(tick + late, slot, turn + 1, turn % 2) for slot, late in lateness.items()]
        holding.record(report(tick + 24, *sorted(applied)), now + 0.4)
    assert holding.is_stalled(105) == stalled


def test_a_line_that_slows_down_while_the_host_presses_nothing_is_not_favouritism(holding):
    for turn in range(24):
        now, slot, late = 100 + turn / 2, *((HOST, 0) if turn < 12 else (FOLLOWER, 12))
        holding.forward(slot, turn + 1, turn % 2, now)
        holding.record(report(turn * 30 + 24, (turn * 30 + late, slot, turn + 1, turn % 2)), now + 0.4)
        assert not holding.is_stalled(now + 0.4)


def test_a_flood_of_its_own_inputs_does_not_hide_a_host_that_delays_anothers(holding):
    for tick in range(0, 240, 2):
        now, applied = 100 + tick / 60, [(tick, HOST, 1, 0)]
        holding.forward(HOST, 1, 0, now)
        if tick % 12 == 0:
            holding.forward(FOLLOWER, 1, 8, now)
            applied += [(tick, FOLLOWER, 1, 8)] * (tick >= 12)
        holding.record(report(tick + 1, *applied), now)
    assert holding.is_stalled(104)


def test_a_host_presses_a_brains_buttons_but_cannot_make_it_forfeit():
    auditor = HostAuditor(1, HOST, b"", tick=0, now=100, forwards_own=True, rules=3, brains=[2])
    auditor.record(Report(1, 3, False, [(1, 2, 0, 16)]), 100.05)
    assert input_log.entries(bytes(auditor.log)) == [(1, 2, 16)]
    with pytest.raises(Foul, match="invented"):
        auditor.record(Report(1, 6, False, [(4, 2, 0, 255)]), 100.1)
