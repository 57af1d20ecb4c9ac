"""Cheats and bad luck, over real websockets, against the real site and its worker."""

import threading
import time

import pytest

from arena.log import FORFEIT
from arena.relay import frames
from tests.support.hosting import ATTACK, LEFT, RIGHT, Hosting, beat_up
from tests.support.players import launch
from tests.support.waiting import wait_for

pytestmark = pytest.mark.referee


@pytest.fixture
def run():
    """Starts a Hosting, and stops it after the test."""
    running = []

    def start(player, kind=Hosting):
        running.append(kind(player))
        return running[-1]

    yield start
    for hosting in running:
        hosting.stop()


@pytest.fixture
def duel(gather):
    host, guest = gather(2)
    return host, guest


def assert_only_winner(winner, *losers, points=100):
    result = winner.result()
    assert result["status"] == "judged"
    assert result["outcome"]["winner"] == winner.seat
    assert winner.account.totals() == (points, 1)
    assert [loser.account.totals() for loser in losers] == [(0, 0)] * len(losers)
    return result


def takes_over(player):
    wait_for(lambda: player.round["hostSeat"] == player.seat and player.order, "the change of host")


def newest(*hostings):
    return lambda: max((each.state for each in hostings if each.state), key=lambda s: s["tick"], default=None)


def is_over(player):
    return lambda: player.round["status"] != "running"


# Hosts that cheat


def test_a_host_that_names_itself_the_winner_forfeits(duel, run):
    host, guest = duel
    run(guest)
    launch(host, guest)
    host.report(10, over=True, state=b"seat 0 won, honestly")
    result = assert_only_winner(guest, host)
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
    assert_only_winner(third, host, second, points=125)


def test_a_host_that_inflates_its_stats_wins_only_in_its_own_head(duel, run):
    class Inflated(Hosting):
        def setup(self):
            setup = super().setup()
            strong = {"stats": dict.fromkeys(("power", "speed", "defense", "stamina"), 99) | {"power": 5000}}
            return setup | {"fighters": [setup["fighters"][0] | strong, setup["fighters"][1]]}

    host, guest = duel
    cheat = run(host, Inflated)
    run(guest)
    launch(host, guest)
    beat_up(host, guest.seat, newest(cheat), until=lambda: guest.round["hostSeat"] != host.seat)
    assert cheat.state["fighters"][guest.seat]["health"] <= 0
    assert_only_winner(guest, host)


@pytest.mark.parametrize(
    "applied",
    [
        pytest.param([(3, 1, 9, LEFT)], id="invents an input"),
        pytest.param([(3, 1, 1, LEFT)], id="changes an input"),
        pytest.param([(3, 1, 1, FORFEIT)], id="forfeits for the guest"),
        pytest.param([(3, 1, 2, 0), (4, 1, 1, ATTACK)], id="reorders inputs"),
        pytest.param([(3, 1, 2, 0)], id="drops one input and applies the next"),
        pytest.param([(3, 1, 1, ATTACK), (3, 1, 2, 0)], id="cancels a tap within one tick"),
    ],
)
def test_a_host_that_tampers_with_inputs_forfeits(duel, run, applied):
    host, guest = duel
    run(guest)
    launch(host, guest)
    guest.press(ATTACK)
    guest.press(0)
    wait_for(lambda: len(host.inputs) >= 2, "the inputs")
    host.report(6, applied)
    assert assert_only_winner(guest, host)["fouls"]


def test_a_host_that_fast_forwards_forfeits(duel, run):
    host, guest = duel
    run(guest)
    launch(host, guest)
    host.report(5000, over=True)
    assert "ran the clock fast" in assert_only_winner(guest, host)["fouls"][0]


class Deaf(Hosting):
    def accept(self, seat, number, bits):
        return []


class Slow(Hosting):
    def accept(self, seat, number, bits):
        threading.Timer(3, self.queues[seat].append, [(number, bits)]).start()
        return []


@pytest.mark.parametrize("kind", [Deaf, Slow], ids=["drops inputs", "delays inputs"])
def test_a_host_that_sits_on_inputs_is_replaced_and_they_are_applied(duel, run, kind):
    host, guest = duel
    run(host, kind)
    launch(host, guest)
    guest.press(RIGHT)
    takes_over(guest)
    assert guest.round["fouls"] == []
    honest = run(guest)
    beat_up(guest, host.seat, newest(honest), until=is_over(guest))
    assert_only_winner(guest, host)


def test_inputs_that_the_old_host_never_applied_go_to_the_new_one(gather):
    host, second, third = gather(3)
    launch(host, second, third)
    third.press(LEFT)
    takes_over(second)
    wait_for(lambda: (second.order["epoch"], 1, LEFT, third.seat) in second.inputs, "the input again")


def test_a_round_that_is_reported_twice_pays_once(duel, run):
    class Twice(Hosting):
        def publish(self, tick, applied, over):
            super().publish(tick, applied, over)
            if over:
                super().publish(tick, applied, over)

    host, guest = duel
    run(host, Twice)
    launch(host, guest)
    guest.command("stand")
    result = assert_only_winner(host, guest)
    host.report(result["outcome"]["ticks"], over=True)
    host.sync()
    assert host.account.totals() == (100, 1)


def test_a_losing_host_gains_nothing_by_keeping_quiet_about_the_end(duel, run):
    class Denying(Hosting):
        def publish(self, tick, applied, over):
            super().publish(tick, applied, over=False)

    host, guest = duel
    denial = run(host, Denying)
    honest = run(guest)
    launch(host, guest)
    beat_up(
        guest, host.seat, newest(denial, honest), until=lambda: (newest(denial, honest)() or {}).get("over")
    )
    # The winner, who has seen nothing more happen, gives up first. The log already holds the win.
    guest.command("stand")
    wait_for(lambda: guest.room["you"]["seat"] is None, "the guest to leave")
    host.close()
    assert assert_only_winner(guest, host)["outcome"]["fighters"][guest.seat]["knockouts"] == 1


def test_a_losing_host_gains_nothing_by_quitting(duel, run):
    host, guest = duel
    first, second = run(host), run(guest)
    launch(host, guest)
    beat_up(guest, host.seat, newest(first), until=lambda: first.state and first.state["fighters"][0]["lost"])
    host.close()
    takes_over(guest)
    assert guest.order["tick"] > 0
    beat_up(guest, host.seat, newest(second), until=is_over(guest))
    assert_only_winner(guest, host)


def test_a_host_cannot_win_by_removing_its_opponent(duel, run):
    host, guest = duel
    run(host)
    launch(host, guest)
    assert "Nobody can be removed while they are fighting" in host.refused("remove", seat=1)


def test_a_replaced_host_is_fenced_out(duel, run):
    host, guest = duel
    run(guest)
    launch(host, guest)
    takes_over(guest)
    for epoch in (host.order["epoch"], guest.order["epoch"]):
        host.report(30, over=True, epoch=epoch)
    host.sync()
    host.command("stand")
    assert assert_only_winner(guest, host)["fouls"] == []


# Guests and spectators that cheat


def test_a_guests_snapshots_reach_nobody_and_end_nothing(gather, run):
    host, cheat, other = gather(3)
    run(host)
    launch(host, cheat, other)
    cheat.report(4321, over=True, epoch=cheat.round["epoch"])
    cheat.sync()
    cheat.command("stand")
    other.command("stand")
    assert_only_winner(host, cheat, other, points=125)
    assert 4321 not in [report.tick for report in other.snapshots]


def test_a_guest_cannot_send_another_seats_input_or_a_forfeit(gather, run):
    host, cheat, victim = gather(3)
    run(host)
    launch(host, cheat, victim)
    cheat.socket.send(frames.STAMPED_INPUT.pack(frames.INPUT, cheat.round["epoch"], 7, LEFT, victim.seat))
    cheat.press(FORFEIT | RIGHT)
    wait_for(lambda: host.inputs, "the well-formed input")
    assert [each[1:] for each in host.inputs] == [(1, RIGHT, cheat.seat)]
    assert "Ignored a frame" in wait_for(lambda: cheat.refusals)[0]


def test_a_spectators_input_is_refused(duel, run, join, new_account):
    host, guest = duel
    run(host)
    launch(host, guest)
    for spectator in (join(host.code), join(host.code, new_account())):
        spectator.press(ATTACK)
        assert wait_for(lambda s=spectator: s.refusals) == ["Only fighters can send input."]
        wait_for(lambda s=spectator: s.snapshots, "snapshots for the spectator")
    guest.command("stand")
    assert_only_winner(host, guest)
    assert [seat for *_, seat in host.inputs] == [guest.seat]


def test_a_burst_from_a_guest_does_not_cost_the_host_its_place(duel, run):
    host, guest = duel
    run(host)
    launch(host, guest)
    for number in range(130):
        guest.press(number % 2 * LEFT)
    wait_for(
        lambda: sum(len(report.applied) for report in guest.snapshots) == 130, "every input to be applied"
    )
    assert guest.round["hostSeat"] == host.seat


# Honest rounds


def test_a_round_with_lag_a_reconnect_and_a_migration_counts(duel, run, join):
    class Laggy(Hosting):
        def publish(self, tick, applied, over):
            time.sleep(0.3)
            super().publish(tick, applied, over)

    host, guest = duel
    first = run(host, Laggy)
    launch(host, guest)
    guest.press(LEFT)
    guest.close()
    wait_for(
        lambda: any(each[1:] == (0, 0, guest.seat) for each in host.inputs), "the guest's keys to be let go"
    )
    guest = join(guest.code, guest.account)
    assert guest.seat == 1
    wait_for(lambda: guest.snapshots, "snapshots after the reconnect")

    first.stop()
    second = run(guest)
    takes_over(guest)
    beat_up(guest, host.seat, newest(second), until=is_over(guest))
    result = assert_only_winner(guest, host)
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
