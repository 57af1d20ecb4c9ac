"""Seeded players of known skill, rated by the site's own formula."""

import math
import random
import statistics
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from itertools import combinations

from rankings.skill.formula import FADED_WINS, Finish
from rankings.skill.history import WINS_ARE_REMEMBERED, History

PLAYERS, ROUNDS_EACH, SPARES = 200, 30, 20
# Skill is on the scale of chess ratings: a lead of 400 wins ten duels for each one that it loses.
SKILL_SPREAD, LUCK = 200, 400 / math.log(10)
START = datetime(2026, 1, 1, tzinfo=UTC)
# The sizes of a round's sides.
DUEL, EIGHT, TWO_ON_TWO = (1, 1), (1,) * 8, (2, 2)
MIXED = [*((1,) * count for count in range(2, 9)), TWO_ON_TWO]
FORMATS: dict[str, Sequence[tuple[int, ...]]] = {
    "mixed": MIXED,
    "duels": [DUEL],
    "eights": [EIGHT],
    "two_on_two": [TWO_ON_TWO],
}


def play_league(
    seed: int, formats: Sequence[tuple[int, ...]], *, all_new: bool = False
) -> tuple[dict[int, float], History]:
    """Everybody plays exactly ROUNDS_EACH rounds, one a day, against whoever chance puts in their room."""
    dice, history = random.Random(seed), History()
    skills = {account: dice.gauss(0, SKILL_SPREAD) for account in range(1, PLAYERS + 1)}
    for day in range(ROUNDS_EACH):
        waiting = dice.sample(list(skills), PLAYERS)
        while waiting:
            sizes = dice.choice(formats)
            if len(waiting) - sum(sizes) < 2 and len(waiting) != sum(sizes):
                sizes = (1,) * len(waiting) if len(waiting) <= len(EIGHT) else DUEL
            sides = [[waiting.pop() for _ in range(size)] for size in sizes]
            # Gumbel noise gives each pair of sides the odds of chess ratings.
            sides.sort(
                key=lambda side: LUCK * math.log(dice.expovariate(1)) - sum(map(skills.__getitem__, side))
            )
            finishes = [
                Finish(account, place, place, is_new=all_new)
                for place, side in enumerate(sides, start=1)
                for account in side
            ]
            history.play(finishes, START + timedelta(days=day))
    return skills, history


def rank_correlation(seed: int, formats: Sequence[tuple[int, ...]], *, all_new: bool = False) -> float:
    """Spearman's, between skill and the number that is shown."""
    skills, history = play_league(seed, formats, all_new=all_new)
    numbers = [history.skills[account].number for account in skills]
    return spearman(list(skills.values()), numbers)


def farm(*, are_new: bool, weeks: int = 1, rounds_before: int = 0, ladder: bool = False) -> int:
    """The most that one account's rating rises, if its spares lose to it until no win counts, each week.

    It first plays `rounds_before` even duels with strangers. With `ladder`, each spare also beats those below it.
    """
    history, cheat, spares = History(), 1, range(2, SPARES + 2)
    for number in range(rounds_before):
        history.play([Finish(cheat, 0, 1 + number % 2), Finish(1000 + number, 1, 2 - number % 2)], START)
    start = best = history.skills[cheat].number
    pairs = [(high, low) for low, high in combinations(spares, 2)] if ladder else []
    pairs = sorted(pairs) + [(cheat, spare) for spare in spares]
    for week in range(weeks):
        for winner, loser in pairs * FADED_WINS:
            duel = [Finish(winner, 0, 1, is_new=are_new), Finish(loser, 1, 2, is_new=are_new)]
            history.play(duel, START + week * WINS_ARE_REMEMBERED)
            best = max(best, history.skills[cheat].number)
    return best - start


def measure(seeds: int) -> dict[str, dict[str, dict[str, float]]]:
    leagues = {
        name: [rank_correlation(seed, each) for seed in range(seeds)] for name, each in FORMATS.items()
    }
    leagues["mixed_all_new_accounts"] = [rank_correlation(seed, MIXED, all_new=True) for seed in range(seeds)]
    return {
        "rank_correlation": {
            name: {"median": round(statistics.median(each), 3), "lowest": round(min(each), 3)}
            for name, each in leagues.items()
        },
        "added_by_20_spares": {
            name: {
                "in_a_day": farm(are_new=are_new, ladder=ladder),
                "after_30_rounds": farm(are_new=are_new, ladder=ladder, rounds_before=ROUNDS_EACH),
                "in_12_weeks": farm(are_new=are_new, ladder=ladder, weeks=12),
            }
            for name, are_new, ladder in [
                ("new", True, False),
                ("new_in_a_ladder", True, True),
                ("established", False, False),
                ("established_in_a_ladder", False, True),
            ]
        },
    }


def spearman(one: Sequence[float], other: Sequence[float]) -> float:
    return statistics.correlation(_ranks(one), _ranks(other))


def _ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the mean of their ranks."""
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]
