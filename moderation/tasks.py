from celery import Task, shared_task
from django.db import transaction

from arena.models import Round
from arena.rounds.referee import overturn
from moderation import emails
from moderation.models import AuditEntry

# The errors of smtplib are all OSErrors.
email_task = shared_task(autoretry_for=(OSError,), retry_backoff=30, retry_backoff_max=1800, max_retries=12)


@email_task
def email_decision(entry_id: int) -> None:
    emails.send_decision(entry_id)


@email_task
def email_report_outcome(report_id: int) -> None:
    emails.send_report_outcome(report_id)


@shared_task
def void_wins(entry_id: int) -> None:
    """Carries out a recorded decision. Safe to run twice."""
    entry = AuditEntry.objects.get(pk=entry_id)
    won = Round.objects.filter(fighters__user=entry.account_id, fighters__won=True, ended_at__lte=entry.at)
    for round_id in won.filter(status=Round.Status.JUDGED).values_list("pk", flat=True):
        overturn(round_id)


def queue_on_commit(task: "Task[[int], None]", row_id: int) -> None:
    """A broker that is down is logged. The decision stands, and must not look as if it had failed."""
    transaction.on_commit(lambda: task.delay(row_id), robust=True)
