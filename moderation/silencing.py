"""Silencing accounts in chat, and closing the reports on their lines."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from chat.models import ChatReport, Silence
from foundation.errors import Refusal
from moderation import audit, suspensions, tasks
from moderation.models import AuditEntry


def silence_of(user: User) -> Silence | None:
    silence: Silence | None = getattr(user, "silence", None)
    return silence if silence and silence.is_in_force else None


@transaction.atomic
def silence(user: User, moderator: User, *, reason: str, days: int | None = None) -> None:
    """It replaces any earlier silence, and upholds the account's open chat reports. No `days` means no end."""
    _check_rank(user, moderator)
    reason = audit.checked_reason(reason, required=True)
    until = timezone.now() + timedelta(days=days) if days else None
    made, _ = Silence.objects.update_or_create(account=user, defaults={"until": until})
    reports = list(ChatReport.objects.open().filter(account=user).values_list("pk", flat=True))
    ChatReport.objects.filter(pk__in=reports).update(status=ChatReport.Status.UPHELD)
    entry = audit.record(
        AuditEntry.Action.SILENCED, moderator, user, reason, lasts=str(made), reports=reports
    )
    tasks.queue_on_commit(tasks.email_decision, entry.pk)


@transaction.atomic
def lift(user: User, moderator: User, *, reason: str = "") -> None:
    _check_rank(user, moderator)
    reason = audit.checked_reason(reason)
    if not Silence.objects.in_force().filter(account=user).delete()[0]:
        raise Refusal(f"{user.handle} is not silenced.", status=409)  # English
    entry = audit.record(AuditEntry.Action.SILENCE_LIFTED, moderator, user, reason)
    tasks.queue_on_commit(tasks.email_decision, entry.pk)


def uphold(report: ChatReport, moderator: User, *, reason: str, days: int | None = None) -> None:
    if report.status == ChatReport.Status.DISMISSED:
        raise Refusal(
            f"{report} was dismissed. Silence the account from its own page.", status=409
        )  # English
    # Upholding one report closes the others on the same account, which may be in the same selection.
    if report.status == ChatReport.Status.OPEN:
        silence(report.account, moderator, reason=reason, days=days)


def may_close(report: ChatReport, moderator: User) -> bool:
    """A superuser may close a report on their own line, because nobody else might be able to."""
    return moderator.is_superuser or suspensions.outranks(moderator, report.account)


@transaction.atomic
def dismiss(report: ChatReport, moderator: User, *, reason: str = "") -> None:
    if not may_close(report, moderator):
        raise Refusal(
            f"{report.account} is staff. Only a superuser can close a report on staff.", status=403
        )  # English
    reason = audit.checked_reason(reason)
    if not ChatReport.objects.open().filter(pk=report.pk).update(status=ChatReport.Status.DISMISSED):
        raise Refusal(f"{report} is already closed.", status=409)  # English
    audit.record(AuditEntry.Action.REPORT_DISMISSED, moderator, report.account, reason, chat_report=report.pk)


def _check_rank(user: User, moderator: User) -> None:
    if user == moderator:
        raise Refusal("You cannot silence your own account, or lift its silence.", status=403)  # English
    if not suspensions.outranks(moderator, user):
        raise Refusal(  # English
            f"{user.handle} is staff. Only a superuser can silence staff, or lift that.", status=403
        )
