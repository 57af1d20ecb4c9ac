"""Plays every stage of the gauntlet, and the coming daily challenges, with scripted people and common pets.

Run `python -m benchmarks.gauntlet [--json]`. The seeds are fixed, so the figures are the same on every machine. It is
many times faster with Node on PATH. It exits with 1 if a target is missed. docs/benchmarks.md has the method.
"""

import math
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise

from benchmarks.gauntlet.jobs import daily_job, play, stage_job
from benchmarks.report import at_least, at_most, exactly, make_parser, over, report, under
from pets.moves import MOVES
from solo.daily.drawing import draw
from solo.gauntlet.stages import STAGES
from solo.trials import Json

BEGINNER_ROUNDS = 50
"""Of each stage, with each move."""
VETERAN_ROUNDS = 5
BEGINNER_ROUNDS_A_DAY = 4
DAYS_A_BATCH = 50
TARGETS = {
    "stages": at_least(24),
    "unbeatable": exactly(0),
    "beyond_five_starters": exactly(0),
    "beginner_first": over(0.9),
    "beginner_last": under(0.1),
    "largest_step": at_most(0.15),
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
        "by_stage": {
            f"{stage.number} {stage.slug}": _row(each)
            for stage, each in zip(STAGES.values(), stages, strict=True)
        },
    }


def _by_wins(result: Json) -> list[str]:
    """The moves, from the one with which the beginner wins most."""
    wins = dict(zip(MOVES, result["beginner"], strict=True))
    return sorted(MOVES, key=lambda move: -wins[move])


def _row(result: Json) -> dict[str, float]:
    """The wins of both players, and then the beginner's with each move."""
    shares = {who: statistics.fmean(result[who]) for who in ("beginner", "veteran")}
    shares |= zip(MOVES, result["beginner"], strict=True)
    return {name: round(share, 2) for name, share in shares.items()}


def main() -> int:
    parser = make_parser("gauntlet", __doc__)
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
    return report(summarise(stages, days, dailies), TARGETS, as_json=options.json)


if __name__ == "__main__":
    sys.exit(main())
