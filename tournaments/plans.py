"""Which matches a tournament of any size has, and who fills each. This knows nothing of the database."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, combinations
from math import ceil

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

LAST_PHASES = {1: "Final", 2: "Semi-final", 4: "Quarter-final"}


@dataclass(frozen=True)
class Result:
    """Whoever gets this rank in an earlier match, which is given by its index in the plan."""

    match: int
    rank: int = 1


Source = int | Result
"""A seed, from 1, or a result."""


@dataclass(frozen=True)
class PlannedMatch:
    phase: int
    row: int
    name: str
    sources: tuple[Source, ...]
    advancing: int = 1


def duels(entrants: int) -> list[PlannedMatch]:
    """A knockout bracket. The best seeds get the byes, and the two best can meet only in the final."""
    seeds = [1]
    while len(seeds) < entrants:
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) + 1 - seed)]
    field: list[Source | None] = [seed if seed <= entrants else None for seed in seeds]
    plan: list[PlannedMatch] = []
    for phase in range((entrants - 1).bit_length()):
        pairs, field = list(zip(field[::2], field[1::2], strict=True)), []
        for row, (one, other) in enumerate(pairs):
            if one is None or other is None:
                field.append(one or other)
                continue
            field.append(Result(len(plan)))
            number = sum(each.phase == phase for each in plan) + 1
            title = LAST_PHASES.get(len(pairs))
            name = f"{title} {number}" if title else f"Match {len(plan) + 1}"
            plan.append(PlannedMatch(phase, row, name, (one, other)))
    return [*plan[:-1], replace(plan[-1], name=LAST_PHASES[1])]


def heats(entrants: int, largest: int) -> list[PlannedMatch]:
    """Phases of heats, until those who are left fit in one final.

    The heats of a phase differ in size by one at most, and each sends on the same number: the smallest one's top half.
    """
    field: list[Source] = list(range(1, entrants + 1))
    plan: list[PlannedMatch] = []
    phase = 0
    while len(field) > largest:
        groups = _deal(field, ceil(len(field) / largest))
        advancing, first = ceil(min(map(len, groups)) / 2), len(plan)
        plan += [
            PlannedMatch(phase, row, f"Heat {first + row + 1}", group, advancing)
            for row, group in enumerate(groups)
        ]
        field = [Result(index, rank + 1) for rank in range(advancing) for index in range(first, len(plan))]
        phase += 1
    return [*plan, PlannedMatch(phase, 0, LAST_PHASES[1], tuple(field))]


def _deal(field: list[Source], count: int) -> list[tuple[Source, ...]]:
    """Best first, there and back again, so that the heats are of like strength.

    A last, incomplete pass always starts at the far end, so the best seeds get the smaller heats.
    """
    groups: list[list[Source]] = [[] for _ in range(count)]
    for turn, start in enumerate(range(0, len(field), count)):
        hand = field[start : start + count]
        order = reversed(groups) if turn % 2 or len(hand) < count else groups
        for group, source in zip(order, hand, strict=False):
            group.append(source)
    return [tuple(group) for group in groups]


def meetings_in(group: Sequence[int]) -> set[frozenset[int]]:
    """Somebody who has had a bye has met themselves."""
    return {frozenset(pair) for pair in combinations(group, min(2, len(group)))}


def swiss_stage(field: Sequence[int], met: Set[frozenset[int]]) -> list[tuple[int, ...]] | None:
    """Pairs those who stand nearest in `field`, which is best first, and have not met. None if that cannot be done.

    In an odd field, three of the lowest fight one match. Only if no three can does one of them get a bye.
    """

    def are_new(group: tuple[int, ...]) -> bool:
        return met.isdisjoint(meetings_in(group))

    @cache
    def pairs(left: tuple[int, ...]) -> list[tuple[int, ...]] | None:
        for rival in left[1:]:
            others = tuple(each for each in left[1:] if each != rival)
            if are_new((left[0], rival)) and (rest := pairs(others)) is not None:
                return [(left[0], rival), *rest]
        return None if left else []

    if len(field) % 2 == 0:
        return pairs(tuple(field)) or None
    for odd in chain(combinations(reversed(field), 3), combinations(reversed(field), 1)):
        if are_new(odd) and (rest := pairs(tuple(each for each in field if each not in odd))) is not None:
            return [*rest, odd[::-1]] if len(field) > 1 else None
    return None


def phase_name(phases_left: int, *, is_duels: bool, phase: int) -> str:
    """In the current language. `phases_left` counts those after it."""
    if phases_left == 0:
        return _("Final")
    if not is_duels and (phase, phases_left) == (0, 1):
        return pgettext("tournament stage", "Heats")
    if not is_duels:
        return _("Heats, stage %(number)s") % {"number": phase + 1}
    titles = {1: _("Semi-finals"), 2: _("Quarter-finals")}
    return titles.get(phases_left) or pgettext("tournament stage", "Last %(count)s") % {
        "count": 2 ** (phases_left + 1)
    }
