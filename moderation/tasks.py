"""Emails that tell people what was decided. A template's first line is the subject."""

from typing import Any

from celery import Task, shared_task
from django.conf import settings
from django.db import transaction
from django.template.loader import render_to_string
from django.utils import translation

from accounts.models import User
from arena.models import Round
from arena.rounds.referee import overturn
from community import mail
from community.models import site_settings
from moderation.models import AuditEntry, Report
from pets.models import Pet

# The errors of smtplib are all OSErrors.
email_task = shared_task(autoretry_for=(OSError,), retry_backoff=30, retry_backoff_max=1800, max_retries=12)


def send_decision(entry_id: int) -> None:
    entry = AuditEntry.objects.get(pk=entry_id)
    if user := User.objects.filter(pk=entry.account_id or 0).first():
        pet = Pet.objects.filter(pk=entry.pet_id or 0).first()
        _send(user.email, user.language, entry.action, {"entry": entry, "account": user, "pet": pet})


def send_report_outcome(report_id: int) -> None:
    if report := Report.objects.filter(pk=report_id).select_related("pet", "reporter").first():
        language = report.reporter.language if report.reporter else settings.LANGUAGE_CODE
        _send(report.contact, language, "report_closed", {"report": report})


def _send(address: str, language: str, template: str, context: dict[str, Any]) -> None:
    site = {"site_url": settings.SITE_URL, "community": site_settings()}
    with translation.override(language):
        text = render_to_string(f"moderation/email/{template}.txt", context | site)
    subject, body = text.strip().split("\n", 1)
    mail.send(subject, body.strip() + "\n", address)


@email_task
def email_decision(entry_id: int) -> None:
    send_decision(entry_id)


@email_task
def email_report_outcome(report_id: int) -> None:
    send_report_outcome(report_id)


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
