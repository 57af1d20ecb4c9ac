"""Runs as the JSON that browsers get. docs/protocol.md has the shapes."""

from django.db.models import prefetch_related_objects

from arena.serializers import describe_round, with_cast
from solo.daily import board
from solo.daily.challenges import streak_of
from solo.models import Run
from solo.trials import Json


def describe_start(run: Run) -> Json:
    prefetch_related_objects([run.round], with_cast())
    return {"type": "run", "round": describe_round(run.round)}


def describe_result(run: Run) -> Json:
    result = {
        "type": "result",
        "stars": run.star_flags,
        "score": run.score,
        "seconds": run.seconds,
        "points": run.points,
        "note": run.shown_note,
    }
    if run.challenge is None or run.user is None or not run.is_cleared:
        return result
    return result | {
        "isBest": run.is_best,
        "rank": board.rank_of(run.challenge, run.score) if run.is_best else None,
        "entries": board.entries(run.challenge).count(),
        "streak": streak_of(run.user),
    }
