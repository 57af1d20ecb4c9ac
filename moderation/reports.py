"""Filing reports, and closing them."""

from contextlib import suppress
from typing import Any

from django.db import transaction

from accounts.models import User
from foundation.errors import Refusal
from moderation import audit, tasks
from moderation.models import AuditEntry, Report, ReportedSheet
from pets.files import read_file
from pets.models import Pet


@transaction.atomic
def file_report(
    pet: Pet, *, kind: str, details: str = "", contact: str = "", reporter: User | None = None
) -> Report:
    """A report hides nothing by itself. Sending the same one again files it once."""
    fields = {"kind": kind, "details": details, "contact": contact, "reporter": reporter}
    same = pet.reports.open().filter(pixel_hash=pet.pixel_hash, **fields).first()
    _keep_picture(pet)
    return same or pet.reports.create(pixel_hash=pet.pixel_hash, **fields)


@transaction.atomic
def dismiss(report: Report, moderator: User, *, reason: str = "") -> None:
    reason = audit.checked_reason(reason)
    if not _close(report, Report.Status.DISMISSED):
        raise Refusal(f"{report} is already closed.", status=409)  # English
    audit.record(AuditEntry.Action.REPORT_DISMISSED, moderator, report.pet, reason, report=report.pk)


def uphold_all(pet: Pet) -> None:
    for report in pet.reports.open():
        _close(report, Report.Status.UPHELD)


def _keep_picture(pet: Pet) -> None:
    if ReportedSheet.objects.filter(pixel_hash=pet.pixel_hash).exists():
        return
    with suppress(FileNotFoundError):  # a pet that has lost its files can still be reported
        picture: dict[str, Any] = {"picture": read_file(pet.battle_sheet.name)}
        ReportedSheet.objects.get_or_create(pixel_hash=pet.pixel_hash, defaults=picture)


def _close(report: Report, status: Report.Status) -> bool:
    closed = Report.objects.open().filter(pk=report.pk).update(status=status)
    ReportedSheet.objects.exclude(pixel_hash__in=Report.objects.open().values("pixel_hash")).only(
        "pk"
    ).delete()
    if closed and report.contact:
        tasks.queue_on_commit(tasks.email_report_outcome, report.pk)
    return bool(closed)
