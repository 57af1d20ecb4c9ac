"""The table of achievements. Rows are stored under a slug, so never change or reuse one.

To add one, give it a row here and a story in tests/mastery/test_achievements.py. Rounds that were counted before it
was added take no steps towards it.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date, timedelta
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy, pgettext_lazy

from arena.arenas import ARENAS
from arena.engine import MAX_FIGHTERS, TICK_RATE
from mastery.facts import Facts
from pets.moves import MOVES
from solo.gauntlet.stages import CHAPTERS, STAGES
from solo.stars import STARS
from solo.trials import COUNTDOWN_TICKS

if TYPE_CHECKING:
    from django_stubs_ext import StrPromise

FIRST_BOSS = CHAPTERS[0].stages[-1]


@dataclass(frozen=True)
class Achievement:
    slug: str
    name: "StrPromise"
    sentence: "StrPromise"
    icon: str
    """A stroked SVG path, 24 units square."""
    rule: Callable[[Facts], bool | list[str]]
    """Whether a round is a step towards it, or else the names of the steps that the round takes."""
    needed: int = 1
    measure: Callable[[Collection[str]], int] = len
    """How far a set of different steps has come."""

    def steps_in(self, facts: Facts) -> list[str]:
        found = facts.took_part and self.rule(facts)
        return [facts.round.pk] if found is True else found or []


def _longest_streak(steps: Collection[str]) -> int:
    lengths: dict[date, int] = {}
    for day in sorted(map(date.fromisoformat, steps)):
        lengths[day] = lengths.get(day - timedelta(days=1), 0) + 1
    return max(lengths.values(), default=0)


def _won_with(total: str, least: int) -> Callable[[Facts], bool]:
    return lambda facts: facts.won and facts.totals.get(total, 0) >= least


def _by_a_thread(facts: Facts) -> bool:
    return facts.won and 0 < 20 * facts.totals.get("health", 0) <= facts.totals.get("maxHealth", 0)


def _won_a_real_duel(facts: Facts) -> bool:
    return facts.won and facts.is_duel and facts.skilled_foes == 1


def _barely_a_scratch(facts: Facts) -> bool:
    return _won_a_real_duel(facts) and 10 * facts.totals.get("lost", 1) <= facts.totals.get("maxHealth", 0)


def _stages(facts: Facts) -> list[str]:
    return [facts.run.stage] if facts.run and facts.run.stage and facts.run.is_cleared else []


def _stars(facts: Facts) -> list[str]:
    flags = facts.run.star_flags if facts.run else []
    return [
        f"{stage} {star}" for stage in _stages(facts) for star, is_earned in enumerate(flags) if is_earned
    ]


def _days(facts: Facts) -> list[str]:
    return [str(facts.run.challenge_id)] if facts.run and facts.run.challenge_id and facts.won else []


_TABLE = (
    Achievement(
        "first-win",
        pgettext_lazy("achievement", "Off the mark"),
        gettext_lazy("Beat another person."),
        "M6 21V3M6 4h13l-3 4 3 4H6",
        lambda facts: facts.beat_people,
    ),
    Achievement(
        "hat-trick",
        pgettext_lazy("achievement", "Hat trick"),
        gettext_lazy("Score three knockouts in one round of a room."),
        "M2 19h20M7 19V5h10v14M7 14h10",
        lambda facts: facts.run is None and facts.knockouts >= 3,
    ),
    Achievement(
        "last-of-eight",
        pgettext_lazy("achievement", "Last of eight"),
        gettext_lazy("Win a free-for-all of eight in a room."),
        "M12 3a4 4 0 100 8 4 4 0 000-8M12 11a5 5 0 100 10 5 5 0 000-10",
        lambda facts: (
            facts.won_in_a_room and facts.fighter.team is None and len(facts.foes) == MAX_FIGHTERS - 1
        ),
    ),
    Achievement(
        "by-a-thread",
        pgettext_lazy("achievement", "By a thread"),
        # xgettext:no-python-format  # noqa: ERA001
        gettext_lazy("Win with no more than 5% of your health left."),
        "M2 13h5l2-8 4 15 3-7h6",
        _by_a_thread,
    ),
    Achievement(
        "barely-a-scratch",
        pgettext_lazy("achievement", "Barely a scratch"),
        gettext_lazy(
            "Win a duel in a room, and lose no more than a tenth of your health. Easy bots don’t count."
        ),
        "M7 4h10l5 6-10 11L2 10zM2 10h20M9 10l3 11 3-11",
        _barely_a_scratch,
    ),
    Achievement(
        "quick-work",
        pgettext_lazy("achievement", "Quick work"),
        gettext_lazy("Win a duel in a room within 20 seconds. Easy bots don’t count."),
        "M12 6a8 8 0 100 16 8 8 0 000-16M12 14l3-4M9 2h6M12 2v4",
        lambda facts: _won_a_real_duel(facts) and facts.round.ticks <= COUNTDOWN_TICKS + 20 * TICK_RATE,
    ),
    Achievement(
        "underdog",
        pgettext_lazy("achievement", "Underdog"),
        gettext_lazy("Win a duel with a person whose pet is 15 or more above yours overall."),
        "M12 4v17M7 21h10M4 9l16-4M4 9l-2 6h4zM20 5l-2 6h4z",
        lambda facts: (
            facts.beat_people
            and facts.is_duel
            and facts.foes[0].stats.overall >= facts.fighter.stats.overall + 15
        ),
    ),
    Achievement(
        "outnumbered",
        pgettext_lazy("achievement", "Outnumbered"),
        gettext_lazy("Beat a team of two or more on your own, in a room. Easy bots don’t count."),
        "M2 12h8M7 8l4 4-4 4M18 3a3 3 0 100 6 3 3 0 000-6M18 15a3 3 0 100 6 3 3 0 000-6",
        lambda facts: (
            facts.won
            and not facts.has_teammates
            and facts.fighter.team is not None
            and len({each.team for each in facts.foes}) == 1
            and facts.skilled_foes >= 2
        ),
    ),
    Achievement(
        "brick-wall",
        pgettext_lazy("achievement", "Brick wall"),
        gettext_lazy("Block eight blows in a round, and win it."),
        "M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7",
        _won_with("blocks", 8),
    ),
    Achievement(
        "mind-your-step",
        pgettext_lazy("achievement", "Mind your step"),
        gettext_lazy("Knock foes into hazards three times in a round, and win it."),
        "M12 3l10 18H2zM12 10v5M12 18v.1",
        _won_with("slams", 3),
    ),
    Achievement(
        "medic",
        pgettext_lazy("achievement", "Medic"),
        gettext_lazy("Revive a teammate, and win the round."),
        "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
        _won_with("revives", 1),
    ),
    Achievement(
        "star-struck",
        pgettext_lazy("achievement", "Star-struck"),
        gettext_lazy("Pick up four knockout stars in a round, and win it."),
        "M15 3l2 4.5 5 .5-3.7 3.3 1 4.7-4.3-2.5-4.3 2.5 1-4.7L8 8l5-.5zM7 14l-5 5M11 19l-3 3",
        _won_with("stars", 4),
    ),
    Achievement(
        "world-tour",
        pgettext_lazy("achievement", "World tour"),
        gettext_lazy("Win in a room in every arena."),
        "M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
        lambda facts: [facts.round.arena.name] if facts.won_in_a_room and facts.round.arena else [],
        needed=len(ARENAS),
    ),
    Achievement(
        "repertoire",
        pgettext_lazy("achievement", "Repertoire"),
        gettext_lazy("Win with every signature move."),
        "M3 21L15 9M17 2v3M22 7h-3M21 3l-2 2M11 4l2 2M20 13l-2-2",
        lambda facts: [facts.fighter.move] if facts.won and facts.fighter.move else [],
        needed=len(MOVES),
    ),
    Achievement(
        "well-known",
        pgettext_lazy("achievement", "Well known"),
        gettext_lazy("Beat ten different accounts."),
        "M9 4a4 4 0 100 8 4 4 0 000-8M2 21c0-8 14-8 14 0M17 5a4 4 0 010 7M19 16c2 1 3 3 3 5",
        lambda facts: [str(each.user_id) for each in facts.people if facts.won and each.user_id],
        needed=10,
    ),
    Achievement(
        "contender",
        pgettext_lazy("achievement", "Contender"),
        gettext_lazy("Win 25 rated rounds."),
        "M2 18l7-7 4 4 8-9M15 6h6v6",
        lambda facts: facts.beat_people and facts.round.is_rated,
        needed=25,
    ),
    Achievement(
        "series-champion",
        pgettext_lazy("achievement", "Series champion"),
        gettext_lazy("Win a series against another person."),
        "M4 19L2 7l6 4 4-7 4 7 6-4-2 12z",
        lambda facts: facts.beat_people and facts.fighter.won_series,
    ),
    Achievement(
        "big-occasion",
        pgettext_lazy("achievement", "The big occasion"),
        gettext_lazy("Win a round in the final of a tournament of four or more."),
        "M7 3h10v7a5 5 0 01-10 0zM7 5H3c0 4 1 6 4 6M17 5h4c0 4-1 6-4 6M12 15v6M8 21h8",
        lambda facts: facts.beat_people and facts.final_of >= 4,
    ),
    Achievement(
        "giant-slayer",
        pgettext_lazy("achievement", "Giant slayer"),
        gettext_lazy("Beat the gauntlet’s first boss."),
        "M21 3h-4L7 14l3 3L21 7zM5 12l7 7M8 16l-5 5",
        lambda facts: FIRST_BOSS.slug in _stages(facts),
    ),
    Achievement(
        "ran-the-gauntlet",
        pgettext_lazy("achievement", "Ran the gauntlet"),
        gettext_lazy("Clear every stage of the gauntlet."),
        "M2 21l7-12 4 6 2-3 7 9zM9 9V2l5 2-5 2",
        _stages,
        needed=len(STAGES),
    ),
    Achievement(
        "constellation",
        pgettext_lazy("achievement", "Constellation"),
        gettext_lazy("Earn every star of the gauntlet."),
        "M9 7l2 5 5 2-5 2-2 5-2-5-5-2 5-2zM18 2v6M15 5h6M20 17v4M18 19h4",
        _stars,
        needed=STARS * len(STAGES),
    ),
    Achievement(
        "perfect-day",
        pgettext_lazy("achievement", "Perfect day"),
        gettext_lazy("Earn all three stars in one run of a daily challenge."),
        "M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M19 5l-1 1M6 18l-1 1",
        lambda facts: bool(_days(facts) and facts.run and all(facts.run.star_flags)),
    ),
    Achievement(
        "full-week",
        pgettext_lazy("achievement", "A full week"),
        gettext_lazy("Win the daily challenge on seven days in a row."),
        "M4 5h16v16H4zM8 2v5M16 2v5M9 11h6l-4 7",
        _days,
        needed=7,
        measure=_longest_streak,
    ),
)
ACHIEVEMENTS = {achievement.slug: achievement for achievement in _TABLE}
