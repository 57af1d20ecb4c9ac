"""Measures the game's balance by playing bots against each other in the real rules.

Run `python -m benchmarks.balance [--json] [--scale N]`. The seeds are fixed, so the figures are the same on
every machine. It exits with 1 if a target is missed.
"""

import argparse
import json
import math
import random
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from arena.engine import CURRENT_RULES, TICK_RATE, load_rules

HERE = Path(__file__).resolve().parent
STATS = ("power", "speed", "defense", "stamina")
PERSON, EASY, NORMAL, HARD = range(4)
BATCH = 25

Round = tuple[int | None, int]
"""The winning seat and the length in ticks."""


@dataclass(frozen=True)
class Matchup:
    """Its figure is the share of rounds that seat 0 wins."""

    fighters: list[dict[str, Any]]
    rounds: int
    newcomer: bool = False


def fighter(bot: int, level: int = 50, **stats: int) -> dict[str, Any]:
    return {"bot": bot, "stats": dict.fromkeys(STATS, level) | stats}


MATCHUPS = {
    "stronger_wins": Matchup([fighter(HARD, 70), fighter(HARD)], 300),
    "skill_wins": Matchup([fighter(HARD, 40), fighter(EASY, 70)], 50),
    "first_seat_wins": Matchup([fighter(HARD), fighter(HARD)], 1200),
    **{stat: Matchup([fighter(HARD, 50, **{stat: 80}), fighter(HARD)], 400) for stat in STATS},
    "newcomer_wins": Matchup([fighter(PERSON), fighter(EASY), fighter(EASY)], 100, newcomer=True),
    "brawl": Matchup([fighter(EASY, 99)] * 8, 10),
    "idle": Matchup([fighter(PERSON, 99)] * 8, 1),
}

TARGETS = {
    "stronger_wins": (0.60, 0.85),
    "skill_wins": (0.51, 1),
    "first_seat_wins": (0.45, 0.55),
    "longest_round_s": (0, 120),
}


def play(matchup: Matchup, seeds: list[int]) -> list[Round]:
    interpreter = load_rules(CURRENT_RULES, HERE.parent / "static")
    interpreter.loader.register_path(str(HERE))
    interpreter.evaljs('import("balance.js").then((module) => { globalThis.play = module.play; }); null')
    rounds = interpreter.evaljs(
        "play(rules, dukpy.fighters, dukpy.seeds, dukpy.newcomer)",
        fighters=matchup.fighters,
        seeds=seeds,
        newcomer=matchup.newcomer,
    )
    return [(winner, ticks) for winner, ticks in rounds]


def play_all(scale: float) -> dict[str, list[Round]]:
    results: dict[str, list[Round]] = {name: [] for name in MATCHUPS}
    with ProcessPoolExecutor() as pool:
        batches = []
        for name, matchup in MATCHUPS.items():
            generator = random.Random(name)
            seeds = [generator.getrandbits(32) for _ in range(math.ceil(matchup.rounds * scale))]
            for start in range(0, len(seeds), BATCH):
                batches.append((name, pool.submit(play, matchup, seeds[start : start + BATCH])))
        for name, batch in batches:
            results[name] += batch.result()
    return results


def first_seat_share(rounds: list[Round]) -> float:
    """A draw counts as half a win."""
    return round(statistics.fmean(0.5 if winner is None else winner == 0 for winner, _ in rounds), 3)


def summarise(results: dict[str, list[Round]]) -> dict[str, Any]:
    shares = {name: first_seat_share(rounds) for name, rounds in results.items()}
    seconds = [ticks / TICK_RATE for rounds in results.values() for _, ticks in rounds]
    return {
        **{name: share for name, share in shares.items() if name.endswith("_wins")},
        "plus_30_wins": {stat: shares[stat] for stat in STATS},
        "median_round_s": round(statistics.median(seconds), 1),
        "longest_round_s": round(max(seconds), 1),
        "rounds": len(seconds),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="end with the figures as one line of JSON")
    parser.add_argument("--scale", type=float, default=1, help="play this many times as many rounds")
    options = parser.parse_args()
    if not 0 < options.scale <= 1000:
        parser.error("--scale must be above 0 and at most 1000")
    figures = summarise(play_all(options.scale))
    missed = [name for name, (low, high) in TARGETS.items() if not low <= figures[name] <= high]
    for name, value in figures.items():
        print(f"{name:<18}{value}{'   MISSES ITS TARGET' if name in missed else ''}")
    if options.json:
        print(json.dumps(figures))
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
