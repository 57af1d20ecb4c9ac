"""Hosts that cheat, over real websockets, against the real site and its worker."""

import threading

import pytest

from harness.hosting import ATTACK, LEFT, RIGHT, Hosting, beat_up
from harness.players import launch, skip_to_the_last_blows
from harness.waiting import wait_for
from tests.arena.sockets.outcomes import (
    assert_only_winner,
    assert_wins_without_a_fight,
    is_over,
    newest,
    takes_over,
)
from tests.support.rooms import FORFEIT

pytestmark = pytest.mark.referee


def test_a_host_that_names_itself_the_winner_forfeits(duel, run):
    host, follower = duel
    run(follower)
    launch(host, follower)
    host.report(10, over=True, state=b"slot 0 won, honestly")
    result = assert_wins_without_a_fight(follower, host)
    assert "called the round over when it was not" in result["fouls"][0]


def test_after_a_false_ending_the_others_fight_on(gather, run):
    host, second, third = gather(3)
    run(second)
    launch(host, second, third)
    host.report(10, over=True)
    takes_over(second)
    wait_for(lambda: len(third.snapshots) > 3, "snapshots from the new host")
    assert third.round["status"] == "running"
    second.command("stand")
    run(third)
    assert_wins_without_a_fight(third, host, second)


def test_a_host_that_inflates_its_stats_wins_only_in_its_own_head(duel, run):
    class Inflated(Hosting):
        def setup(self):
            setup = super().setup()
            strong = {"stats": dict.fromkeys(("power", "speed", "defense", "stamina"), 99) | {"power": 5000}}
            return setup | {"fighters": [setup["fighters"][0] | strong, setup["fighters"][1]]}

    host, follower = duel
    cheat = run(host, Inflated)
    run(follower)
    launch(host, follower)
    beat_up(host, follower.slot, newest(cheat), until=lambda: follower.round["hostSlot"] != host.slot)
    assert cheat.state["fighters"][follower.slot]["health"] <= 0
    assert_only_winner(follower, host)


@pytest.mark.parametrize(
    "applied",
    [
        pytest.param([(3, 1, 9, LEFT)], id="invents an input"),
        pytest.param([(3, 1, 1, LEFT)], id="changes an input"),
        pytest.param([(3, 1, 1, FORFEIT)], id="forfeits for the follower"),
        pytest.param([(3, 1, 2, 0), (4, 1, 1, ATTACK)], id="reorders inputs"),
        pytest.param([(3, 1, 2, 0)], id="drops one input and applies the next"),
        pytest.param([(3, 1, 1, ATTACK), (3, 1, 2, 0)], id="cancels a tap within one tick"),
    ],
)
def test_a_host_that_tampers_with_inputs_forfeits(duel, run, applied):
    host, follower = duel
    run(follower)
    launch(host, follower)
    follower.press(ATTACK)
    follower.press(0)
    wait_for(lambda: len(host.inputs) >= 2, "the inputs")
    host.report(6, applied)
    assert assert_wins_without_a_fight(follower, host)["fouls"]


def test_a_host_that_fast_forwards_forfeits(duel, run):
    host, follower = duel
    run(follower)
    launch(host, follower)
    host.report(5000, over=True)
    assert "ran the clock fast" in assert_wins_without_a_fight(follower, host)["fouls"][0]


class Deaf(Hosting):
    def accept(self, slot, number, bits):
        return []


class Slow(Hosting):
    def accept(self, slot, number, bits):
        threading.Timer(3, self.queues[slot].append, [(number, bits)]).start()
        return []


@pytest.mark.parametrize("kind", [Deaf, Slow], ids=["drops inputs", "delays inputs"])
def test_a_host_that_sits_on_inputs_is_replaced_and_they_are_applied(site, duel, run, kind):
    host, follower = duel
    run(host, kind)
    launch(host, follower)
    follower.press(RIGHT)
    takes_over(follower)
    assert follower.round["fouls"] == []
    wait_for(lambda: RIGHT in [bits for _, _, bits, _ in follower.inputs], "the input to reach the new host")
    honest = run(follower)
    skip_to_the_last_blows(site, follower, host)
    beat_up(follower, host.slot, newest(honest), until=is_over(follower))
    assert_only_winner(follower, host)


def test_inputs_that_the_old_host_never_applied_go_to_the_new_one(gather):
    host, second, third = gather(3)
    launch(host, second, third)
    third.press(LEFT)
    takes_over(second)
    wait_for(lambda: (second.order["epoch"], 1, LEFT, third.slot) in second.inputs, "the input again")


def test_a_round_that_is_reported_twice_pays_once(duel, run):
    class Twice(Hosting):
        def publish(self, tick, applied, over):
            super().publish(tick, applied, over)
            if over:
                super().publish(tick, applied, over)

    host, follower = duel
    run(host, Twice)
    launch(host, follower)
    follower.command("stand")
    result = assert_wins_without_a_fight(host, follower)
    host.report(result["outcome"]["ticks"], over=True)
    host.sync()
    assert host.account.totals() == (10, 1)


def test_a_losing_host_gains_nothing_by_keeping_quiet_about_the_end(duel, run, launch_late):
    class Denying(Hosting):
        def publish(self, tick, applied, over):
            super().publish(tick, applied, over=False)

    host, follower = duel
    denial = run(host, Denying)
    honest = run(follower)
    launch_late(host, follower, winner=follower)
    beat_up(
        follower,
        host.slot,
        newest(denial, honest),
        until=lambda: (newest(denial, honest)() or {}).get("over"),
    )
    ended_at = newest(denial, honest)()["tick"]
    # The winner, who has seen nothing more happen, gives up first. The log already holds the win.
    follower.command("stand")
    wait_for(lambda: follower.room["you"]["seat"] is None, "the follower to leave")
    host.command("stand")
    assert assert_only_winner(follower, host)["outcome"]["ticks"] == ended_at


def test_a_losing_host_gains_nothing_by_quitting(duel, run, launch_late):
    host, follower = duel
    first, second = run(host), run(follower)
    launch_late(host, follower, winner=follower)
    wait_for(lambda: first.state and first.state["fighters"][0]["lost"], "the host to be losing")
    host.close()
    takes_over(follower)
    assert follower.order["tick"] > 0
    beat_up(follower, host.slot, newest(second), until=is_over(follower))
    assert_only_winner(follower, host)


def test_a_host_cannot_win_by_removing_its_opponent(duel, run):
    host, follower = duel
    run(host)
    launch(host, follower)
    assert "Nobody can be removed while they are fighting" in host.refused(
        "remove", player=host.room["seats"][1]["player"]
    )


def test_a_replaced_host_is_fenced_out(duel, run):
    host, follower = duel
    run(follower)
    launch(host, follower)
    takes_over(follower)
    for epoch in (host.order["epoch"], follower.order["epoch"]):
        host.report(30, over=True, epoch=epoch)
    host.sync()
    host.command("stand")
    assert assert_wins_without_a_fight(follower, host)["fouls"] == []
