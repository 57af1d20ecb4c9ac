"""The hold, the probes and the sampled snapshots, over real websockets, against the real site and its worker."""

import time

import pytest

from arena.engine import MAX_FIGHTERS
from arena.relay import frames
from arena.relay.input_hold import LONGEST_HOLD
from harness.hosting import ATTACK, LEFT, RIGHT, Hosting, beat_up
from harness.players import launch
from harness.waiting import wait_for
from tests.arena.sockets.outcomes import (
    assert_only_winner,
    assert_wins_without_a_fight,
    is_over,
    newest,
)

pytestmark = pytest.mark.referee


def inputs_of(host, player):
    return [bits for _, _, bits, slot in host.inputs if slot == player.slot]


def test_the_hosts_input_comes_back_no_sooner_than_the_others_ping(duel, run):
    host, follower = duel
    follower.answers_after = 0.1
    follower.measure_ping()
    run(host)
    launch(host, follower)
    pressed_at = time.monotonic()
    host.press(LEFT)
    wait_for(lambda: inputs_of(host, host), "the host's input")
    assert time.monotonic() - pressed_at >= 0.1
    wait_for(lambda: any(report.applied for report in follower.snapshots), "it to be applied")
    assert follower.round["fouls"] == []


def test_a_host_that_skips_the_hold_forfeits(duel, run):
    host, follower = duel
    run(follower)
    launch(host, follower)
    host.report(6, [(3, host.slot, 1, ATTACK)])
    assert "their own input before the server" in assert_wins_without_a_fight(follower, host)["fouls"][0]


def test_a_host_that_is_alone_with_bots_is_not_held(gather, run):
    (host,) = gather(1)
    host.command("add-bot", level=1)
    wait_for(lambda: len(host.room["seats"]) == 2)
    hosting = run(host)
    launch(host)
    wait_for(lambda: hosting.sent, "the first snapshot")
    host.own_inputs.append((1, ATTACK))
    wait_for(lambda: not host.own_inputs and hosting.sent > 10, "the input to be reported")
    host.command("stand")
    assert host.order["alone"]
    assert host.result()["fouls"] == []


def test_a_host_that_lies_in_its_snapshots_cannot_win(duel, run, launch_late):
    class Lying(Hosting):
        def publish(self, tick, applied, over):
            self.packed = self.packed[:8] + bytes([self.packed[8] ^ 1]) + self.packed[9:]
            super().publish(tick, applied, over)

    host, follower = duel
    liar, honest = run(host, Lying), run(follower)
    launch_late(host, follower, winner=host)
    wait_for(lambda: liar.sent > 40 or honest.sent or is_over(follower)(), "a lie to be sampled")
    beat_up(host, follower.slot, newest(liar, honest), until=is_over(follower))
    assert "false picture" in assert_only_winner(follower, host)["fouls"][0]


def test_a_faked_ping_shows_to_everyone_and_holds_the_host_no_longer_than_the_limit(duel, run):
    host, cheat = duel
    cheat.answers_after = 3
    cheat.measure_ping(times=1)
    run(host)
    launch(host, cheat)
    host.measure_ping(times=1)
    assert host.pings[-1][cheat.slot] >= 3000
    host.press(LEFT)
    host.sync()
    time.sleep(LONGEST_HOLD * 3)
    cheat.press(RIGHT)
    wait_for(lambda: len(host.inputs) == 2, "both inputs")
    assert [slot for *_, slot in host.inputs] == [host.slot, cheat.slot]


def test_a_client_cannot_name_its_own_ping(duel):
    host, cheat = duel
    cheat.socket.send(frames.PROBE_HEAD.pack(frames.PROBE, 12345))
    cheat.socket.send(frames.PEER_PING.pack(frames.PROBE, 1, 0.9))
    wait_for(lambda: cheat.refusals, "the second frame to be refused")
    host.measure_ping(times=2)
    own, cheats = host.pings[-1][MAX_FIGHTERS:][:2]
    assert own < cheats == frames.NO_PING
