"""Stored ratings. `applying` works rounds out, for a verdict in `verdicts` and for many in `rebuilding`."""

from collections.abc import Iterable

from rankings.models import Rating


def ratings_of(user_ids: Iterable[int]) -> dict[int, int]:
    """The shown number of each account that has one."""
    return dict(Rating.objects.filter(user__in=list(user_ids)).values_list("user", "number"))
