"""Followers and watchers that cheat, over real websockets, against the real site and its worker."""

import pytest

from arena.relay import frames
from arena.rounds.input_log import DIRECTIONS
from harness.hosting import ATTACK, LEFT
from harness.players import launch
from harness.waiting import wait_for
from tests.arena.sockets.outcomes import assert_wins_without_a_fight
from tests.support.rooms import FORFEIT

pytestmark = pytest.mark.referee


def test_a_followers_snapshots_reach_nobody_and_end_nothing(gather, run):
    host, cheat, other = gather(3)
    run(host)
    launch(host, cheat, other)
    cheat.report(4321, over=True, epoch=cheat.round["epoch"])
    cheat.sync()
    cheat.command("stand")
    other.command("stand")
    assert_wins_without_a_fight(host, cheat, other)
    assert 4321 not in [report.tick for report in other.snapshots]


def test_a_follower_cannot_send_another_seats_input_or_a_forfeit(gather, run):
    host, cheat, victim = gather(3)
    run(host)
    launch(host, cheat, victim)
    cheat.socket.send(frames.STAMPED_INPUT.pack(frames.INPUT, cheat.round["epoch"], 7, LEFT, victim.slot))
    cheat.press(FORFEIT)
    wait_for(lambda: host.inputs, "the well-formed input")
    assert [each[1:] for each in host.inputs] == [(1, FORFEIT & ~DIRECTIONS, cheat.slot)]
    assert "Ignored a frame" in wait_for(lambda: cheat.refusals)[0]


def test_a_watchers_input_is_refused(duel, run, join, new_account):
    host, follower = duel
    run(host)
    launch(host, follower)
    for watcher in (join(host.code), join(host.code, new_account())):
        watcher.press(ATTACK)
        assert wait_for(lambda s=watcher: s.refusals) == ["Only fighters can send input."]
        wait_for(lambda s=watcher: s.snapshots, "snapshots for the watcher")
    follower.command("stand")
    assert_wins_without_a_fight(host, follower)
    assert [slot for *_, slot in host.inputs] == [follower.slot]


def test_a_burst_from_a_follower_does_not_cost_the_host_its_place(duel, run):
    host, follower = duel
    run(host)
    launch(host, follower)
    for number in range(130):
        follower.press(number % 2 * LEFT)
    wait_for(
        lambda: sum(len(report.applied) for report in follower.snapshots) == 130, "every input to be applied"
    )
    assert follower.round["hostSlot"] == host.slot
