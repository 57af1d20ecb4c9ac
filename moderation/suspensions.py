"""Suspending accounts, and who may do it to whom."""

from django.db import transaction

from accounts import closing
from accounts.models import User
from foundation.errors import Refusal
from moderation import audit, tasks
from moderation.models import AuditEntry
from pets import counting


def outranks(moderator: User, user: User) -> bool:
    """Only a superuser decides about staff, and nobody about their own account."""
    return user != moderator and (moderator.is_superuser or not (user.is_staff or user.is_superuser))


@transaction.atomic
def suspend(user: User, moderator: User, *, reason: str) -> None:
    user = _locked(user, moderator)
    if not user.is_active:
        raise Refusal(f"{user.handle} is already suspended.", status=409)  # English
    reason = audit.checked_reason(reason, required=True)
    closing.suspend(user)
    counting.recount_for_account(user)
    tasks.queue_on_commit(
        tasks.email_decision, audit.record(AuditEntry.Action.SUSPENDED, moderator, user, reason).pk
    )


@transaction.atomic
def reinstate(user: User, moderator: User, *, reason: str = "") -> None:
    user = _locked(user, moderator)
    if user.is_active:
        raise Refusal(f"{user.handle} is not suspended.", status=409)  # English
    reason = audit.checked_reason(reason)
    closing.reinstate(user)
    counting.recount_for_account(user)
    tasks.queue_on_commit(
        tasks.email_decision, audit.record(AuditEntry.Action.REINSTATED, moderator, user, reason).pk
    )


def _locked(user: User, moderator: User) -> User:
    user = User.objects.select_for_update(no_key=True).get(pk=user.pk)
    if user == moderator:
        raise Refusal("You cannot suspend or reinstate your own account.", status=403)  # English
    if not outranks(moderator, user):
        raise Refusal(
            f"{user.handle} is staff. Only a superuser can suspend or reinstate staff.", status=403
        )  # English
    return user
