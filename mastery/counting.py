"""Adds a judged round to its pets and accounts, or takes it back. The caller holds the lock of each account."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

from django.db.models import Q, Sum
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import OwnedPet
from arena.models import Round
from arena.signals import round_overturned, round_settled
from mastery import earning
from mastery.experience import gain_for
from mastery.facts import Facts, facts_of
from mastery.models import Mastery, Performance


def count(round_: Round, totals: Sequence[Mapping[str, int]]) -> None:
    # In the order in which a takedown locks copies.
    for facts in sorted(facts_of(round_, totals), key=lambda facts: facts.fighter.copy_id or 0):
        performance = Performance(
            round=round_,
            user_id=facts.fighter.user_id,
            copy_id=facts.fighter.copy_id,
            at=round_.ended_at or round_.started_at,
            won=facts.fighter.won,
            knockouts=facts.fighter.knockouts,
            against_people=bool(facts.people),
        )
        if performance.copy_id:
            _set_experience(performance, facts)
            performance.new_level = _add(performance.copy_id, performance, 1)
        performance.save()
        earning.take_steps(performance, facts)


def take_back(round_: Round) -> None:
    """The performance stays, so that a moderator's decision never renews a day's allowance."""
    for performance in Performance.objects.filter(round=round_, is_void=False).order_by("copy"):
        performance.is_void = True
        performance.save(update_fields=["is_void"])
        if performance.copy_id:
            _add(performance.copy_id, performance, -1)
        earning.take_steps_back(performance)


def _set_experience(performance: Performance, facts: Facts) -> None:
    midnight = timezone.localtime(performance.at).replace(hour=0, minute=0, second=0, microsecond=0)
    day = Performance.objects.filter(
        copy=performance.copy_id, at__gte=midnight, at__lt=midnight + timedelta(days=1)
    ).aggregate(
        today=Sum("experience", default=0),
        from_bots_today=Sum("experience", filter=Q(against_people=False), default=0),
    )
    gain = gain_for(facts, **day)
    performance.experience, performance.note = gain.amount, gain.note


def _add(copy_id: int, performance: Performance, sign: int) -> int | None:
    """Returns the pet's level if that changed."""
    mastery, _ = Mastery.objects.get_or_create(copy_id=copy_id)
    before = mastery.progress.level
    mastery.rounds += sign
    mastery.wins += sign * performance.won
    mastery.knockouts += sign * performance.knockouts
    mastery.experience += sign * performance.experience
    mastery.save()
    if mastery.progress.level == before:
        return None
    OwnedPet.objects.filter(pk=copy_id).update(level=mastery.progress.level)
    return mastery.progress.level


@receiver(round_settled)
def count_round(**signal: Any) -> None:
    if signal["round"].status == Round.Status.JUDGED:
        count(signal["round"], signal["outcome"].totals)


@receiver(round_overturned)
def discount_round(**signal: Any) -> None:
    take_back(signal["round"])
