"""Measures whether hosting gives an advantage, with the real net/ modules on a simulated clock and network.

Run `python -m benchmarks.fairness [--json] [--rounds N]`. It needs Node. The seeds are fixed, so the figures are the
same on every machine. It exits with 1 if a target is missed.
"""

import random
import shutil
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from statistics import fmean, median, quantiles
from typing import Any

from arena.engine import CURRENT_RULES, MAX_FIGHTERS
from benchmarks.fairness.server import HOST, Results, play
from benchmarks.report import Target, at_most, between, make_parser, report, under
from harness.scratch_site import scratch_site

SCRIPTS = ("react", "turtle", "hit_and_run")
MIXED_PINGS = [10, 20, 35, 50, 60, 80, 120, 200]
Pings = Callable[[random.Random], list[float]]


def duel(round_trip: float) -> Pings:
    """The round trip between the two players. The server is anywhere from a fifth to four fifths of the way."""

    def pings(dice: random.Random) -> list[float]:
        share = dice.uniform(0.2, 0.8)
        return [round(round_trip * share, 1), round(round_trip * (1 - share), 1)]

    return pings


def crowd(dice: random.Random) -> list[float]:
    return dice.sample(MIXED_PINGS, MAX_FIGHTERS)


MAIN = "100_ms"
CASES: dict[str, tuple[Pings, tuple[str, ...]]] = {
    "eight_players": (crowd, ("react",)),
    MAIN: (duel(100), SCRIPTS),
    "20_ms": (duel(20), SCRIPTS),
    "200_ms": (duel(200), SCRIPTS),
}


def play_all(rounds: int, rules: int, *, holds: bool) -> dict[str, dict[str, Results]]:
    running: dict[str, dict[str, Future[Results]]] = {name: {} for name in CASES}
    with ProcessPoolExecutor() as pool:
        for name, (pings, scripts) in CASES.items():
            for script in scripts:
                dice = random.Random(f"{name} {script}")
                case = [
                    {"version": rules, "script": script, "seed": dice.getrandbits(32), "pings": pings(dice)}
                    for _ in range(rounds)
                ]
                running[name][script] = pool.submit(play, case, holds=holds)
    return {name: {script: run.result() for script, run in runs.items()} for name, runs in running.items()}


def summarise(by_script: dict[str, Results]) -> dict[str, Any]:
    slots = sorted({slot for results in by_script.values() for _, slot in results.samples})

    def samples(name: str, of: Iterable[int]) -> list[float]:
        return [each for slot in of for results in by_script.values() for each in results.samples[name, slot]]

    def loop(slot: int) -> float:
        return fmean(samples("seeing", [slot])) + fmean(samples("applying", [slot]))

    def p95(values: list[float]) -> float:
        return quantiles(values, n=20)[-1]

    others = [slot for slot in slots if slot != HOST]
    return {
        "other_loop_ms": round(median(map(loop, others)), 1),
        "host_loop_ms": round(loop(HOST), 1),
        "host_wins": {
            script: round(fmean(1 / len(slots) if won is None else won == HOST for won in results.winners), 3)
            for script, results in by_script.items()
        },
        "own_response_ms": round(max(p95(samples("response", side)) for side in ([HOST], others)), 1),
        "correction_p95": round(max(p95(samples("corrections", side)) for side in ([HOST], others)), 3),
    }


def targets(other_loop_ms: float) -> dict[str, Target]:
    return {
        "other_loop_ms": at_most(140),
        "host_loop_ms": between(other_loop_ms - 17, other_loop_ms + 17),
        "host_wins.*": between(0.42, 0.58),
        "own_response_ms": at_most(17),
        "correction_p95": under(0.25),
    }


def main() -> int:
    parser = make_parser("fairness", __doc__)
    parser.add_argument("--rounds", type=int, default=200, help="for each script in each case")
    parser.add_argument("--rules", type=int, default=CURRENT_RULES, choices=range(1, CURRENT_RULES + 1))
    parser.add_argument(
        "--no-hold", action="store_true", help="for comparison, send the host's inputs straight back"
    )
    options = parser.parse_args()
    if not 2 <= options.rounds <= 1000:
        parser.error("--rounds must be from 2 to 1000")
    if not shutil.which("node"):
        parser.error("this benchmark needs Node, and there is no `node` on PATH")
    with scratch_site():
        played = play_all(options.rounds, options.rules, holds=not options.no_hold)
    cases = {name: summarise(by_script) for name, by_script in played.items()}
    judged = cases.pop(MAIN)
    figures = judged | cases | {"rounds": options.rounds, "rules": options.rules}
    return report(figures, targets(judged["other_loop_ms"]), as_json=options.json)


if __name__ == "__main__":
    sys.exit(main())
