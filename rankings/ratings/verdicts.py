"""What a verdict, or a moderator's voiding of one, does to ratings."""

from typing import Any

from django.db.models import Max
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import User
from arena.models import Round
from arena.signals import round_overturned, round_settled
from pets.counting import ESTABLISHED_AFTER
from rankings.models import RatedResult, RatedRound, RatingLock
from rankings.ratings.applying import apply


@receiver(round_settled)
def move_ratings(**signal: Any) -> None:
    round_: Round = signal["round"]
    if round_.is_rated and round_.status == Round.Status.JUDGED:
        RatingLock.take()
        apply([enrol(round_)])


@receiver(round_overturned)
def mark_stale(**signal: Any) -> None:
    """Every later rating may depend on this round, which is too much work for a moderator's request."""
    RatedRound.objects.filter(round=signal["round"]).update(is_stale=True)


def enrol(round_: Round) -> RatedRound:
    """Give a round the next place in the order. The caller holds the lock. The database refuses a second place."""
    ended_at = round_.ended_at or timezone.now()
    last_at = RatedRound.objects.aggregate(at=Max("at"))["at"] or ended_at
    rated = RatedRound.objects.create(round=round_, at=max(ended_at, last_at))
    fighters = list(round_.fighters.all())
    established = User.objects.filter(
        pk__in=[each.user_id for each in fighters],
        date_joined__lte=ended_at - ESTABLISHED_AFTER,
        emailaddress__verified=True,
    )
    established_ids = set(established.values_list("pk", flat=True))
    RatedResult.objects.bulk_create(
        RatedResult(
            rated_round=rated, fighter=each, account=each.user_id, was_new=each.user_id not in established_ids
        )
        for each in fighters
    )
    return rated
