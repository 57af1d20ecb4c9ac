"""Measures the game's balance, by playing bots and scripted people against each other in the real rules.

Run `python -m benchmarks.balance [--json] [--scale N]`. The seeds are fixed, so the figures are the same on every
machine. It is many times faster with Node on PATH. It exits with 1 if a target is missed.
"""

import json
import math
import random
import shutil
import statistics
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import Any

from arena.engine import CURRENT_RULES, TICK_RATE, load_rules
from benchmarks.report import at_least, at_most, between, make_parser, report

HERE = Path(__file__).resolve().parent
STATIC = HERE.parent / "static"
STATS = ("power", "speed", "defense", "stamina")
PERSON, EASY, NORMAL, HARD = range(4)
SCRIPTS = (
    "mash",
    "react",
    "turtle",
    "hit_and_run",
    "kite",
    "run",
    "camp",
    "wait",
    "rush",
    "feint",
    "call_the_bluff",
    "found_against_bot",
    "found_against_everyone",
    "found_in_a_crowd",
)
MOVES: list[str] = load_rules(CURRENT_RULES, STATIC).evaluate("rules.MOVES")
BATCH = 1000

Round = tuple[int | None, int]
"""The winning slot and the length in ticks."""


@dataclass(frozen=True)
class Matchup:
    """Its figure is the share of rounds that slot 0 wins."""

    fighters: list[dict[str, Any]]
    rounds: int
    same_move: bool = False


def fighter(bot: int, level: int = 50, **stats: int) -> dict[str, Any]:
    return {"bot": bot, "stats": dict.fromkeys(STATS, level) | stats}


def _person(script: str) -> dict[str, Any]:
    return fighter(PERSON) | {"script": script}


def _with_move(move: str) -> dict[str, Any]:
    return fighter(HARD) | {"move": move}


MATCHUPS = {
    "stronger_wins": Matchup([fighter(HARD, 70), fighter(HARD)], 1000),
    "skill_wins": Matchup([fighter(HARD, 40), fighter(EASY, 70)], 50),
    "first_seat_wins": Matchup([fighter(HARD), fighter(HARD)], 1200),
    "underdog_wins": Matchup([fighter(HARD, 20, speed=65), fighter(HARD, 90, speed=65)], 600),
    "legendary_wins": Matchup(
        [fighter(HARD, 38, speed=83), fighter(HARD, 20, speed=65)], 800, same_move=True
    ),
    **{stat: Matchup([fighter(HARD, 50, **{stat: 80}), fighter(HARD)], 400) for stat in STATS},
    "newcomer_wins": Matchup([_person("newcomer"), fighter(EASY), fighter(EASY)], 200),
    "brawl": Matchup([fighter(EASY, 99)] * 8, 10),
    "idle": Matchup([fighter(PERSON, 99)] * 8, 1),
    **{f"{name} in a crowd": Matchup([_person(name), *[fighter(HARD)] * 7], 80) for name in SCRIPTS},
    **{f"{name} v bot": Matchup([_person(name), fighter(HARD)], 150) for name in SCRIPTS},
    **{
        f"{one} v {other}": Matchup([_person(one), _person(other)], 100)
        for one, other in combinations(SCRIPTS, 2)
    },
    **{
        f"{one} v {other}": Matchup([_with_move(one), _with_move(other)], 250)
        for one, other in combinations(MOVES, 2)
    },
}

TARGETS = {
    "stronger_wins": between(0.60, 0.85),
    "skill_wins": at_least(0.51),
    "first_seat_wins": between(0.45, 0.55),
    "underdog_wins": between(0.10, 0.30),
    "legendary_wins": between(0.65, 0.85),
    "newcomer_wins": at_least(0.51),
    "script_among_bots.*": at_most(0.25),
    "script_against_bot.*": at_most(0.55),
    "script_against_its_best_rival.*": at_most(0.70),
    "react_against_mash": at_least(0.60),
    "move_wins.*": between(0.45, 0.55),
    "most_lopsided_moves": between(0.30, 0.70),
    "longest_round_s": at_most(120),
}

UNDER_NODE = """
const [rules, {{ play }}] = await Promise.all([import({rules!r}), import({balance!r})]);
console.log(JSON.stringify(play(rules, {batch})));
"""


def play(matchup: Matchup, seeds: list[int]) -> list[Round]:
    batch = {"fighters": matchup.fighters, "seeds": seeds, "sameMove": matchup.same_move}
    if shutil.which("node"):
        rules = STATIC / f"arena/rules/v{CURRENT_RULES}/index.js"
        script = UNDER_NODE.format(
            rules=rules.as_uri(), balance=(HERE / "balance.js").as_uri(), batch=json.dumps(batch)
        )
        rounds = json.loads(subprocess.check_output(["node", "--input-type=module"], input=script, text=True))
    else:
        interpreter = load_rules(CURRENT_RULES, STATIC)
        interpreter.import_as("balance", HERE / "balance.js")
        rounds = interpreter.evaluate("balance.play(rules, values.batch)", batch=batch)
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

    def against(one: str, rivals: tuple[str, ...] | list[str]) -> list[float]:
        others = [other for other in rivals if other != one]
        return [shares.get(f"{one} v {other}", 1 - shares.get(f"{other} v {one}", 0)) for other in others]

    return {
        **{name: share for name, share in shares.items() if name.endswith("_wins")},
        "plus_30_wins": {stat: shares[stat] for stat in STATS},
        "script_among_bots": {name: shares[f"{name} in a crowd"] for name in SCRIPTS},
        "script_against_bot": {name: shares[f"{name} v bot"] for name in SCRIPTS},
        "script_against_its_best_rival": {name: round(min(against(name, SCRIPTS)), 3) for name in SCRIPTS},
        "react_against_mash": round(1 - shares["mash v react"], 3),
        "move_wins": {move: round(statistics.fmean(against(move, MOVES)), 3) for move in MOVES},
        "most_lopsided_moves": round(max(max(against(move, MOVES)) for move in MOVES), 3),
        "median_round_s": round(statistics.median(seconds), 1),
        "longest_round_s": round(max(seconds), 1),
        "rounds": len(seconds),
    }


def main() -> int:
    parser = make_parser("balance", __doc__)
    parser.add_argument("--scale", type=float, default=1, help="play this many times as many rounds")
    options = parser.parse_args()
    if not 0 < options.scale <= 1000:
        parser.error("--scale must be above 0 and at most 1000")
    return report(summarise(play_all(options.scale)), TARGETS, as_json=options.json)


if __name__ == "__main__":
    sys.exit(main())
