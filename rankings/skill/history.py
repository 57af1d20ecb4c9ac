"""All that the formula needs to know of earlier rounds, in memory."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta

from rankings.skill.formula import Change, Finish, Skill, rate, wins_in

WINS_ARE_REMEMBERED = timedelta(days=7)


class History:
    """Give it rounds in the order of their times."""

    def __init__(self) -> None:
        self.skills: defaultdict[int, Skill] = defaultdict(Skill)
        self._wins: dict[tuple[int, int], list[datetime]] = {}

    def remember(self, finishes: Sequence[Finish], at: datetime) -> None:
        """For a round that the skills already include."""
        for pair in wins_in(finishes):
            self._wins.setdefault(pair, []).append(at)

    def play(self, finishes: Sequence[Finish], at: datetime) -> list[Change]:
        def wins_over(winner: int, loser: int) -> int:
            times = self._wins.get((winner, loser), [])
            return len(times) - bisect_right(times, at - WINS_ARE_REMEMBERED)

        changes = rate(finishes, self.skills.__getitem__, wins_over)
        for finish, change in zip(finishes, changes, strict=True):
            if finish.account:
                self.skills[finish.account] = change.skill
        self.remember(finishes, at)
        return changes
