"""The points ledger, and the totals that always equal it."""

from django.db import transaction
from django.db.models import F

from accounts.models import PointsEntry, User

REVERSAL_OF = "reversal of "


@transaction.atomic
def credit(user_id: int, amount: int, kind: PointsEntry.Kind, reference: str, *, wins: int = 0) -> None:
    """The database refuses a second entry with the same account and reference."""
    PointsEntry.objects.create(user_id=user_id, amount=amount, wins=wins, kind=kind, reference=reference)
    User.objects.filter(pk=user_id).update(points=F("points") + amount, wins=F("wins") + wins)


def credit_win(user_id: int, amount: int, kind: PointsEntry.Kind, reference: str) -> None:
    credit(user_id, amount, kind, reference, wins=1)


@transaction.atomic
def reverse(user_id: int, reference: str) -> None:
    """Cancel an entry with an opposite one. An entry that is missing or already cancelled is left alone."""
    User.objects.lock(user_id)
    entries = PointsEntry.objects.filter(user=user_id)
    entry, reversal = entries.filter(reference=reference).first(), REVERSAL_OF + reference
    if entry and not entries.filter(reference=reversal).exists():
        credit(user_id, -entry.amount, PointsEntry.Kind.REVERSAL, reversal, wins=-entry.wins)


def reversed_by(entry: PointsEntry) -> PointsEntry | None:
    """The entry that this one cancels, if it is a reversal."""
    if entry.kind != PointsEntry.Kind.REVERSAL:
        return None
    reference = entry.reference.removeprefix(REVERSAL_OF)
    return PointsEntry.objects.filter(user=entry.user_id, reference=reference).first()
