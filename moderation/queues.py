"""The lists that moderators work through."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from moderation.models import AuditEntry
from pets.models import Pet, Submission

RECENT = timedelta(days=7)


@dataclass(frozen=True)
class PetQueue:
    title: str
    hint: str
    condition: Callable[[], Q]
    ordering: str = "id"


def _recently_published() -> Q:
    """New, newly approved, or given another sheet or text by its publisher."""
    since = timezone.now() - RECENT
    sent = Submission.objects.filter(sent_at__gte=since).values("pet")
    approved = AuditEntry.objects.filter(at__gte=since, action=AuditEntry.Action.APPROVED).values("pet")
    return Q(status=Pet.Status.PUBLISHED) & (Q(added_at__gte=since) | Q(pk__in=sent) | Q(pk__in=approved))


PET_QUEUES = {
    "pending": PetQueue(
        "Pending review",
        "Confirm that the publisher meant to release each one, and under which licence.",
        lambda: Q(status=Pet.Status.PENDING_REVIEW),
    ),
    "provenance": PetQueue(
        "Unknown provenance",
        "Find out where the art came from before it goes public.",
        lambda: Q(status=Pet.Status.UNKNOWN_PROVENANCE),
    ),
    "recent": PetQueue(
        "Recently published",
        f"Public already: new, approved or replaced in the last {RECENT.days} days.",
        _recently_published,
        ordering="-id",
    ),
}
