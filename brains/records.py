"""How a brain has done, for its page and for the API."""

from typing import Any

from django.db.models import Count, Q, QuerySet

from arena.models import Round
from brains.models import Brain, Result, Version

TALLY = {f"{name}_count": Count("pk", filter=Q(outcome=name)) for name in Result.Outcome.values}


def ladder_results(version: Version) -> QuerySet[Result]:
    return version.results.filter(against_people=False, round__status=Round.Status.JUDGED)


def by_rival(version: Version) -> list[dict[str, Any]]:
    """From the rival that it has lost to most."""
    rows = ladder_results(version).filter(rival__in=Brain.objects.visible()).values("rival").annotate(**TALLY)
    return sorted(map(dict, rows.order_by("rival")), key=lambda row: -row["loss_count"])


def against_people(brain: Brain) -> dict[str, int]:
    results = Result.objects.filter(
        version__brain=brain, against_people=True, round__status=Round.Status.JUDGED
    )
    return results.aggregate(**TALLY)


def wins_to_show() -> QuerySet[Result]:
    """The winners' sides of the fights that any page may show, latest first."""
    shown = Brain.objects.active().exclude(copy__pet__adult=True).values("pk")
    wins = Result.objects.filter(outcome="win", version__brain__in=shown, rival__in=shown)
    return wins.filter(round__status=Round.Status.JUDGED)


def latest_fight() -> Result | None:
    return wins_to_show().first()
