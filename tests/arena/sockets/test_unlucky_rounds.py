"""Honest rounds with bad luck, over real websockets, against the real site and its worker."""

import time

import pytest

from harness.hosting import ATTACK, LEFT, Hosting, beat_up
from harness.players import launch
from harness.waiting import wait_for
from tests.arena.sockets.outcomes import assert_only_winner, is_over, newest, takes_over

pytestmark = pytest.mark.referee


def test_a_round_with_lag_a_reconnect_and_a_migration_counts(duel, run, join):
    class Laggy(Hosting):
        def publish(self, tick, applied, over):
            time.sleep(0.3)
            super().publish(tick, applied, over)

    host, follower = duel
    first = run(host, Laggy)
    # From the start, because a pet that is nearly out would fade away during the bad luck.
    launch(host, follower)
    host.press(ATTACK)
    host.press(0)
    follower.press(LEFT)
    follower.close()
    wait_for(
        lambda: any(each[1:] == (0, 0, follower.slot) for each in host.inputs),
        "the follower's keys to be let go",
    )
    follower = join(follower.code, follower.account)
    assert follower.slot == 1
    wait_for(lambda: follower.snapshots, "snapshots after the reconnect")

    first.stop()
    second = run(follower)
    takes_over(follower)
    beat_up(follower, host.slot, newest(second), until=is_over(follower))
    result = assert_only_winner(follower, host)
    assert result["fouls"] == []
    assert result["outcome"]["ticks"] == second.state["tick"]


def test_a_lone_player_can_reload_in_the_middle_of_a_round(gather, run, join):
    (host,) = gather(1)
    host.command("add-bot", level=1)
    wait_for(lambda: len(host.room["seats"]) == 2)
    hosting = run(host)
    launch(host)
    wait_for(lambda: hosting.state and hosting.state["tick"] > 30)
    host.close()
    back = join(host.code, host.account)
    takes_over(back)
    assert back.order["tick"] > 0
    assert back.round["id"] == host.round["id"]


def test_the_referee_finishes_a_round_that_everyone_left(gather, run):
    (host,) = gather(1)
    host.command("add-bot", level=1)
    wait_for(lambda: len(host.room["seats"]) == 2)
    launch(host)
    host.command("stand")
    assert host.result()["outcome"]["winner"] == 1
    assert host.account.totals() == (0, 0)
