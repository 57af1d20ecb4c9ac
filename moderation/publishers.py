"""What follows when a publisher changes their own pet."""

from typing import Any

from accounts.collection.replacements import replace_copies_of
from moderation import audit
from moderation.models import AuditEntry
from pets.models import Pet
from pets.submissions.models import ApiToken


def record_replacement(pet: Pet, was: str, **signal: Any) -> None:
    audit.record(AuditEntry.Action.REPLACED, pet.publisher, pet, was=was, now=pet.status)


def settle_withdrawal(pet: Pet, was: str, **signal: Any) -> None:
    replace_copies_of(pet)
    audit.record(AuditEntry.Action.WITHDRAWN, pet.publisher, pet, was=was)


def revoke_tokens(user_id: int, **kwargs: Any) -> None:
    """Whoever lost their sessions must not get back in with a token."""
    ApiToken.objects.filter(owner=user_id).delete()
