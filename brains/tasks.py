from typing import Any

from celery import shared_task
from django.db import transaction
from django.dispatch import receiver

from arena.models import Round
from arena.signals import round_settled
from brains import challenges, ladder
from foundation.concurrency import Busy

WOKEN_AT_ONCE = 4


@shared_task(expires=60)
def play_pairing() -> None:
    """Each one queues the next, until the ranks are settled."""
    try:
        if ladder.play_next():
            play_pairing.delay()
    except Busy:
        pass  # Another thread of this worker is at it, and will queue the next.


@shared_task(autoretry_for=(Busy,), acks_late=True)
def count_round(round_id: str) -> None:
    challenges.count_round(round_id)


@shared_task
def resume_ladder() -> None:
    for _ in ladder.waiting()[:WOKEN_AT_ONCE].values("pk"):
        play_pairing.delay()


@shared_task
def prune_ladder() -> None:
    ladder.prune()


def wake_ladder() -> None:
    # If the broker is down, `resume_ladder` makes up for it.
    transaction.on_commit(lambda: play_pairing.apply_async(retry=False), robust=True)


@receiver(round_settled)
def queue_counting(**signal: Any) -> None:
    round_: Round = signal["round"]
    if round_.brains:
        transaction.on_commit(lambda: count_round.apply_async((round_.pk,), retry=False), robust=True)
