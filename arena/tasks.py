from typing import Any

from celery import shared_task
from django.db import transaction
from django.dispatch import receiver

from arena import sweep as sweeping
from arena.models import Round
from arena.rooms import visitors
from arena.rounds import referee
from arena.signals import round_ended


@shared_task
def judge_round(round_id: str) -> None:
    referee.judge(round_id)


@shared_task
def sweep() -> None:
    sweeping.sweep()


@shared_task
def clear_old_visitors() -> None:
    visitors.clear_old_visitors()


@receiver(round_ended)
def queue_judging(**signal: Any) -> None:
    round_: Round = signal["round"]
    # If the broker is down, the sweep finds the round.
    transaction.on_commit(lambda: judge_round.apply_async((round_.pk,), retry=False), robust=True)
