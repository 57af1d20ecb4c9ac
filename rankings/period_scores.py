"""Adds each entry of the points ledger to its week and its season."""

from typing import Any

from django.db.models import F
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import PointsEntry, User
from accounts.points import reversed_by
from rankings.models import PeriodScore, Season
from rankings.periods import season_of, week_of


@receiver(post_save, sender=PointsEntry)
def add_entry(instance: PointsEntry, created: bool, raw: bool, **signal: Any) -> None:
    """It runs in the transaction that credits the account. A reversal counts when the reversed points did."""
    if raw or not created:
        return
    earned_at = (reversed_by(instance) or instance).earned_at
    account = User.objects.select_for_update(no_key=True).filter(pk=instance.user_id)
    is_active = account.values_list("is_active", flat=True).get()
    season = season_of(earned_at)
    for period in (week_of(earned_at), season):
        own = {"user_id": instance.user_id, "period": period.key}
        scores = PeriodScore.objects.filter(**own)
        if not scores.update(points=F("points") + instance.amount, wins=F("wins") + instance.wins):
            scores.create(**own, points=instance.amount, wins=instance.wins, is_listed=is_active)
    Season.objects.bulk_create([Season(month=season.key)], ignore_conflicts=True)
    if season.ends_at <= timezone.now():
        Season.objects.filter(pk=season.key).update(needs_correcting=True)
