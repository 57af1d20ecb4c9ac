"""Accounts whose gains come from beating the same few accounts, who hardly ever win. It changes nothing by itself.

That is what spare accounts look like, but so does the best player among friends, so a moderator decides.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import timedelta
from itertools import groupby
from typing import Any

from django.utils import timezone

from arena.kinds import unlisted_kinds
from arena.models import Fighter, Round

PERIOD = timedelta(days=7)
FEWEST_WINS = 3
WINS_FOR_EACH_LOSS = 10
SHARE_OF_GAINS = 0.75
FEWEST_POINTS, LEAST_RATING = 1000, 150


@dataclass(frozen=True)
class Beaten:
    handle: str
    losses: int
    wins: int
    other_rounds: int
    """Its rounds without the suspect. A spare account has few."""


@dataclass(frozen=True)
class Evidence:
    points: int
    rating: int
    beaten: list[Beaten]


def suspects() -> dict[int, Evidence]:
    """By account."""
    rounds = _recent_rounds()
    played = Counter(each.user for fighters in rounds for each in fighters)
    handles = {each.user: each.user__handle for fighters in rounds for each in fighters}
    beat: defaultdict[int, Counter[int]] = defaultdict(Counter)
    met: defaultdict[int, Counter[int]] = defaultdict(Counter)
    gains: defaultdict[int, list[tuple[int, int, set[int]]]] = defaultdict(list)
    for fighters in rounds:
        losers = {each.user for each in fighters if not each.won}
        for each in fighters:
            met[each.user].update(other.user for other in fighters)
            if each.won and losers:
                beat[each.user].update(losers)
                gains[each.user].append((each.points, each.rating_change or 0, losers))

    found = {}
    for user, wins in gains.items():
        circle = {
            loser
            for loser, count in beat[user].items()
            if count >= max(FEWEST_WINS, WINS_FOR_EACH_LOSS * beat[loser][user])
        }
        inside = [win for win in wins if win[2] <= circle]
        points, rating = sum(win[0] for win in inside), sum(win[1] for win in inside)
        all_points, all_rating = sum(win[0] for win in wins), sum(win[1] for win in wins)
        if points >= max(FEWEST_POINTS, SHARE_OF_GAINS * all_points) or rating >= max(
            LEAST_RATING, SHARE_OF_GAINS * all_rating
        ):
            beaten = [
                Beaten(handles[loser], count, beat[loser][user], played[loser] - met[user][loser])
                for loser, count in sorted(beat[user].items(), key=lambda pair: (-pair[1], handles[pair[0]]))
                if loser in circle
            ]
            found[user] = Evidence(points, rating, beaten)
    return found


def _recent_rounds() -> list[list[Any]]:
    """The accounts in each."""
    fighters = (
        Fighter.objects.filter(
            round__status=Round.Status.JUDGED, round__started_at__gte=timezone.now() - PERIOD
        )
        .exclude(user=None)
        .exclude(round__kind__in=unlisted_kinds())
        .order_by("round_id")
        .values_list("round", "user", "user__handle", "won", "points", "rating_change", named=True)
    )
    return [list(rows) for _, rows in groupby(fighters, lambda row: row.round)]
