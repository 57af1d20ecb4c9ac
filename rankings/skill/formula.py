"""How one round moves ratings.

OpenSkill's full Bradley-Terry model rates a round as the sum of a comparison between every two sides. We ask it for
each comparison by itself, so that one against a familiar or a new rival can count for less than the others.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import sqrt
from statistics import fmean

from openskill.models import BradleyTerryFull

from foundation.translation import gettext, gettext_noop

START, START_SIGMA = 1500, 200
# With this beta, 400 between two settled ratings means about nine wins in ten, as in chess.
MODEL = BradleyTerryFull(mu=START, sigma=START_SIGMA, beta=120, tau=6)

FULL_WINS, FADED_WINS = 3, 8
FROM_NEW_ACCOUNTS = 100
OUTCLASSED_BY = 400

WON, DREW, LOST = 1, 0, -1
LEFT = gettext_noop("Leaving counts as last place.")
REPEATED = gettext_noop("Rounds against somebody count for less once one of you keeps winning.")
NEW = gettext_noop("New or unconfirmed accounts can add at most %(most)s to your rating.")
OUTCLASSED = gettext_noop("Beating somebody rated %(gap)s below you adds nothing.")


@dataclass(frozen=True)
class Skill:
    mu: float = START
    sigma: float = START_SIGMA
    from_new_accounts: float = 0
    """How much of `mu` was won from new accounts, and not lost to them again."""
    rounds: int = 0

    @property
    def number(self) -> int:
        return round(self.mu)


@dataclass(frozen=True)
class Finish:
    """How one fighter ended a round."""

    account: int | None
    side: int
    place: int
    left: bool = False
    is_new: bool = False

    def against(self, rivals: Sequence["Finish"]) -> int:
        """Somebody who left loses even to others who left, so that leaving never gains anything."""
        if self.left:
            return LOST
        if all(rival.left for rival in rivals) or self.place < rivals[0].place:
            return WON
        return DREW if self.place == rivals[0].place else LOST


@dataclass(frozen=True)
class Change:
    skill: Skill
    notes: tuple[str, ...]


def in_words(note: str) -> str:
    """One of a change's notes, in the active language and with its figure."""
    return gettext(note) % {"most": FROM_NEW_ACCOUNTS, "gap": OUTCLASSED_BY}


def freshness(wins: int) -> float:
    """How much a round counts between two accounts, of which one has lately beaten the other `wins` times.

    It is the same whoever wins now. If only the stronger one's wins faded, their rating would sink below the other's.
    """
    return max(0, min(1, (FADED_WINS - wins) / (FADED_WINS - FULL_WINS + 1)))


def wins_in(finishes: Sequence[Finish]) -> Iterator[tuple[int, int]]:
    """Each account, with each account that it beat."""
    sides = _sides(finishes)
    for finish in finishes:
        for side, rivals in sides.items():
            if finish.account and side != finish.side and finish.against(rivals) == WON:
                yield from ((finish.account, rival.account) for rival in rivals if rival.account)


def rate(
    finishes: Sequence[Finish], skill_of: Callable[[int], Skill], wins_over: Callable[[int, int], int]
) -> list[Change]:
    """A change for each finish. `wins_over` tells how often one account has lately beaten another."""
    sides = _sides(finishes)
    before = {each: skill_of(each.account) if each.account else Skill() for each in finishes}
    # A round of eight gives seven comparisons, but tells about as much as the root of that many duels.
    share = 1 / sqrt(max(1, len(sides) - 1))

    @cache
    def compare(side: int, other: int, outcome: int) -> dict[Finish, Skill]:
        if side > other:
            return compare(other, side, -outcome)
        pair = (sides[side], sides[other])
        teams = [[MODEL.rating(before[each].mu, before[each].sigma) for each in team] for team in pair]
        first, second = MODEL.rate(teams, ranks=[2 - outcome, 2])
        rated = zip(pair[0] + pair[1], first + second, strict=True)
        return {each: Skill(rating.mu, rating.sigma) for each, rating in rated}

    def weight(one: Finish, other: Finish) -> float:
        if not (one.account and other.account):
            return 1
        return freshness(max(wins_over(one.account, other.account), wins_over(other.account, one.account)))

    strength = {side: fmean(before[each].mu for each in team) for side, team in sides.items()}
    return [
        _combine(
            before[finish],
            [
                _Comparison(
                    alone=compare(finish.side, side, finish.against(rivals))[finish],
                    share=share,
                    freshness=fmean(weight(finish, rival) for rival in rivals),
                    new=fmean(rival.is_new for rival in rivals),
                    lead=before[finish].mu - strength[side],
                )
                for side, rivals in sides.items()
                if side != finish.side
            ],
            left=finish.left,
        )
        for finish in finishes
    ]


@dataclass(frozen=True)
class _Comparison:
    alone: Skill
    """What OpenSkill makes of the fighter, had the round been against this side only."""
    share: float
    freshness: float
    new: float
    """The part of that side whose accounts are new."""
    lead: float


def _combine(skill: Skill, comparisons: Sequence[_Comparison], *, left: bool) -> Change:
    mu, sigma, from_new, notes = skill.mu, skill.sigma, 0.0, [LEFT] if left else []
    for each in comparisons:
        weight = each.share * each.freshness
        gain = weight * (each.alone.mu - skill.mu)
        if each.freshness < 1:
            notes.append(REPEATED)
        if gain > 0 and each.lead >= OUTCLASSED_BY:
            notes.append(OUTCLASSED)
            continue
        mu += gain * (1 - each.new)
        from_new += gain * each.new
        sigma *= (each.alone.sigma / skill.sigma) ** weight
    if from_new > 0:
        allowance = FROM_NEW_ACCOUNTS - skill.from_new_accounts
        faded = min(allowance, from_new * allowance / FROM_NEW_ACCOUNTS)
        notes += [NEW] if from_new - faded >= 1 else []
        from_new = faded
    after = Skill(
        mu + from_new, min(sigma, START_SIGMA), max(0, skill.from_new_accounts + from_new), skill.rounds + 1
    )
    return Change(after, tuple(dict.fromkeys(notes)))


def _sides(finishes: Sequence[Finish]) -> dict[int, list[Finish]]:
    sides: dict[int, list[Finish]] = {}
    for finish in finishes:
        sides.setdefault(finish.side, []).append(finish)
    return sides
