"""Working rated rounds out again, a batch at a time, while the site runs.

The first stale round marks how far a rebuild has got. Each batch moves that mark in its own transaction, so a rebuild
that is killed goes on from there, and verdicts that arrive meanwhile are reached in their turn.
"""

import time

from django.db import transaction
from django.db.models import Exists, OuterRef

from arena.models import Round
from rankings.models import RatedResult, RatedRound, Rating, RatingLock
from rankings.ratings.applying import apply
from rankings.ratings.verdicts import enrol

BATCH = 50
# SQLite has no queue for its lock, and a waiting writer tries again every 100 ms.
PAUSE_SECONDS = 0.1


def rebuild_all() -> int:
    """Returns how many rounds were worked out."""
    judged = Round.objects.filter(is_rated=True, status=Round.Status.JUDGED)
    missing = judged.exclude(Exists(RatedRound.objects.filter(round=OuterRef("pk"))))
    with transaction.atomic():
        RatingLock.take()
        for round_ in missing.only("ended_at").order_by("ended_at", "pk"):
            enrol(round_)
        RatedRound.objects.filter(pk__in=RatedRound.objects.order_by("pk")[:1]).update(is_stale=True)
        counted = RatedResult.objects.filter(account=OuterRef("user"), counts=True)
        Rating.objects.exclude(Exists(counted)).delete()
    return catch_up()


def catch_up() -> int:
    """Work out every round from the first stale one on. Safe to run twice at once."""
    rounds = 0
    while RatedRound.objects.filter(is_stale=True).exists():
        if rounds:
            time.sleep(PAUSE_SECONDS)
        rounds += rebuild_next_batch()
    return rounds


@transaction.atomic
def rebuild_next_batch() -> int:
    RatingLock.take()
    first = RatedRound.objects.filter(is_stale=True).order_by("pk").first()
    if first is None:
        return 0
    onward = list(RatedRound.objects.filter(pk__gte=first.pk).order_by("pk")[: BATCH + 1])
    run, following = onward[:BATCH], onward[BATCH:]
    # Before the rounds are read, so that one which is voided meanwhile is marked again.
    RatedRound.objects.filter(pk__in=[each.pk for each in run], is_stale=True).update(is_stale=False)
    RatedRound.objects.filter(pk__in=[each.pk for each in following]).update(is_stale=True)
    apply(run)
    return len(run)
