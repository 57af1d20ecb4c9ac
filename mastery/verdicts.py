"""Counts each verdict inside its transaction."""

from typing import Any

from django.dispatch import receiver

from arena.models import Round
from arena.signals import round_overturned, round_settled
from mastery import counting


@receiver(round_settled)
def count_round(**signal: Any) -> None:
    if signal["round"].status == Round.Status.JUDGED:
        counting.count(signal["round"], signal["outcome"].totals)


@receiver(round_overturned)
def discount_round(**signal: Any) -> None:
    counting.take_back(signal["round"])
