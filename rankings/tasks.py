from typing import Any

from celery import shared_task
from django.db import transaction
from django.dispatch import receiver

from arena.signals import round_overturned
from rankings import seasons
from rankings.ratings import rebuilding


@shared_task
def catch_up_ratings() -> None:
    rebuilding.catch_up()


@shared_task
def close_seasons() -> None:
    seasons.close_due()


@receiver(round_overturned)
def queue_catching_up(**signal: Any) -> None:
    if signal["round"].is_rated:
        # If the broker is down, beat runs the task within a minute.
        transaction.on_commit(lambda: catch_up_ratings.apply_async(retry=False), robust=True)
