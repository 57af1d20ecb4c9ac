"""Counts each pet's rounds and wins, in all and for each account. Only rounds between people count."""

from collections.abc import Sequence
from typing import Any

from django.db.models import F
from django.dispatch import receiver

from arena.models import Fighter, Round
from arena.signals import round_overturned, round_settled
from rankings.models import PetRecord, PetTotal


@receiver(round_settled)
def count_round(**signal: Any) -> None:
    if signal["round"].status == Round.Status.JUDGED:
        _add(signal["round"], 1)


@receiver(round_overturned)
def discount_round(**signal: Any) -> None:
    _add(signal["round"], -1)


def _add(round_: Round, sign: int) -> None:
    """The referee holds the lock of every fighter's account."""
    people = list(round_.fighters.filter(bot=None).select_related("user"))
    if not _has_two_sides(people):
        return
    # In one order everywhere, because each update locks a pet's total.
    for fighter in sorted((each for each in people if each.pet_id), key=lambda each: each.pet_id or 0):
        step = {"rounds": F("rounds") + sign, "wins": F("wins") + sign * fighter.won}
        PetTotal.objects.bulk_create([PetTotal(pet_id=fighter.pet_id)], ignore_conflicts=True)
        PetTotal.objects.filter(pet=fighter.pet_id).update(**step)
        if user := fighter.user:
            record = PetRecord(pet_id=fighter.pet_id, user=user, is_listed=user.is_active)
            PetRecord.objects.bulk_create([record], ignore_conflicts=True)
            PetRecord.objects.filter(pet=fighter.pet_id, user=user).update(**step)


def _has_two_sides(people: Sequence[Fighter]) -> bool:
    return any(not each.is_on_the_side_of(people[0]) for each in people)
