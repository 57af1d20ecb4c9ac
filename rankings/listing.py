"""A suspended account leaves every board, and returns when it is reinstated. A deleted one is gone for good."""

from collections.abc import Collection
from typing import Any

from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from accounts.models import User
from rankings.models import PeriodScore, PetRecord, Rating, Season, SeasonPlace


@receiver(post_save, sender=User)
def follow_suspension(instance: User, update_fields: Collection[str] | None, **signal: Any) -> None:
    if "is_active" not in (update_fields or ()):
        return
    outdated = {"user": instance.pk, "is_listed": not instance.is_active}
    returning = PeriodScore.objects.filter(**outdated)
    if instance.is_active:
        # Seasons that closed without it now owe it a place.
        missed = Season.objects.filter(month__in=returning.values("period")).exclude(places__user=instance)
        missed.exclude(closed_at=None).update(needs_correcting=True)
    for model in (PeriodScore, PetRecord, Rating, SeasonPlace):
        model.objects.filter(**outdated).update(is_listed=instance.is_active)


@receiver(pre_delete, sender=User)
def hide_places(instance: User, **signal: Any) -> None:
    """They stay without a name, so that nobody inherits a badge."""
    SeasonPlace.objects.filter(user=instance).update(is_listed=False)
