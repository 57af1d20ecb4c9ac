"""Telling people what was decided. A template's first line is the subject."""

from typing import Any

from django.conf import settings
from django.core.mail import send_mail
from django.template.loader import render_to_string

from accounts.models import User
from moderation.models import AuditEntry, Report
from pets.models import Pet


def send_decision(entry_id: int) -> None:
    entry = AuditEntry.objects.get(pk=entry_id)
    if user := User.objects.filter(pk=entry.account_id or 0).first():
        pet = Pet.objects.filter(pk=entry.pet_id or 0).first()
        _send(user.email, entry.action, {"entry": entry, "handle": user.handle, "pet": pet})


def send_report_outcome(report_id: int) -> None:
    if report := Report.objects.filter(pk=report_id).select_related("pet").first():
        _send(report.contact, "report_closed", {"report": report})


def _send(address: str, template: str, context: dict[str, Any]) -> None:
    text = render_to_string(f"moderation/email/{template}.txt", {**context, "site_url": settings.SITE_URL})
    subject, body = text.strip().split("\n", 1)
    send_mail(settings.ACCOUNT_EMAIL_SUBJECT_PREFIX + subject, body.strip() + "\n", None, [address])
