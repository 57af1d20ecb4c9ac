"""Plays every stage of the gauntlet, and the coming daily challenges, with scripted people and common pets.

Run `python -m benchmarks.gauntlet [--json]`. The seeds are fixed, so the figures are the same on every machine. It is
many times faster with Node on PATH. It exits with 1 if a target is missed. docs/solo.md has the method.
"""

import argparse
import json
import math
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise

from benchmarks.gauntlet.jobs import daily_job, play, stage_job
from pets.moves import MOVES
from solo.daily.drawing import draw
from solo.gauntlet.stages import STAGES, Stage
from solo.trials import Json

BEGINNER_ROUNDS = 50
"""Of each stage, with each move."""
VETERAN_ROUNDS = 5
BEGINNER_ROUNDS_A_DAY = 4
DAYS_A_BATCH = 50
TARGETS = {
    "stages": (24, math.inf),
    "unbeatable": (0, 0),
    "beyond_five_starters": (0, 0),
    "beginner_first": (0.901, 1),
    "beginner_last": (0, 0.099),
    "largest_step": (0, 0.15),
}


def play_all(days: list[date], scale: float) -> tuple[list[Json], list[Json]]:
    beginner, veteran = (math.ceil(rounds * scale) for rounds in (BEGINNER_ROUNDS, VETERAN_ROUNDS))
    dailies = [daily_job(day, BEGINNER_ROUNDS_A_DAY) for day in days]
    batches = [
        *([stage_job(stage.trial, beginner, veteran)] for stage in STAGES.values()),
        *(dailies[start : start + DAYS_A_BATCH] for start in range(0, len(dailies), DAYS_A_BATCH)),
    ]
    with ProcessPoolExecutor() as pool:
        results = [result for batch in pool.map(play, batches) for result in batch]
    return results[: len(STAGES)], results[len(STAGES) :]


def unearned(name: object, result: Json) -> list[str]:
    return [f"{name} star {star}" for star, moves in enumerate(result["earnedBy"], start=1) if not moves]


def summarise(stages: list[Json], days: list[date], dailies: list[Json]) -> Json:
    curve = [round(statistics.fmean(each["beginner"]), 3) for each in stages]
    named = [*zip(STAGES, stages, strict=True), *zip(days, dailies, strict=True)]
    missed = [star for name, result in named for star in unearned(name, result)]
    by_fight: dict[str, list[float]] = {}
    for day, result in zip(days, dailies, strict=True):
        by_fight.setdefault(draw(day)["title"], []).extend(result["beginner"])
    return {
        "stages": len(stages),
        "dailies": len(dailies),
        "unbeatable": len(missed),
        "unbeaten": missed,
        "beyond_five_starters": sum(
            moves < needed
            for each in stages
            for moves, needed in zip(each["earnedBy"], each["needed"], strict=True)
        ),
        "beginner_first": curve[0],
        "beginner_last": curve[-1],
        "largest_step": round(max(abs(one - other) for one, other in pairwise(curve)), 3),
        "beginner_curve": curve,
        "veteran_curve": [round(statistics.fmean(each["veteran"]), 3) for each in stages],
        "best_move": [_by_wins(each)[0] for each in stages],
        "beginner_daily": {title: round(statistics.fmean(wins), 2) for title, wins in by_fight.items()},
    }


def _by_wins(result: Json) -> list[str]:
    """The moves, from the one with which the beginner wins most."""
    wins = dict(zip(MOVES, result["beginner"], strict=True))
    return sorted(MOVES, key=lambda move: -wins[move])


def _row(stage: Stage, result: Json) -> str:
    beginner, veteran = statistics.fmean(result["beginner"]), statistics.fmean(result["veteran"])
    by_move = " ".join(f"{share:8.2f}" for share in result["beginner"])
    return f"{stage.number:>2} {stage.slug:<16}{beginner:9.2f}{veteran:8.2f} {by_move}"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.gauntlet", description=__doc__)
    parser.add_argument("--json", action="store_true", help="end with the figures as one line of JSON")
    parser.add_argument(
        "--scale", type=float, default=1, help="play this many times as many rounds of each stage"
    )
    parser.add_argument("--days", type=int, default=365, help="how many daily challenges to play")
    parser.add_argument(
        "--from", dest="first", type=date.fromisoformat, help="the first of them; today by default"
    )
    options = parser.parse_args()
    if not 0 < options.scale <= 1000 or not 0 <= options.days <= 10_000:
        parser.error("--scale must be above 0 and at most 1000, and --days from 0 to 10000")
    first = options.first or datetime.now(UTC).date()
    days = [first + timedelta(days=offset) for offset in range(options.days)]
    stages, dailies = play_all(days, options.scale)

    print(f"{'stage':<19}{'beginner':>9}{'veteran':>8}", *(f"{move:>8}" for move in MOVES))
    for stage, result in zip(STAGES.values(), stages, strict=True):
        print(_row(stage, result))
    figures = summarise(stages, days, dailies)
    missed = [name for name, (low, high) in TARGETS.items() if not low <= figures[name] <= high]
    for name in (*TARGETS, "dailies", "unbeaten", "beginner_daily"):
        print(f"{name:<22}{figures[name]}{'   MISSES ITS TARGET' if name in missed else ''}")
    if options.json:
        print(json.dumps(figures))
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
