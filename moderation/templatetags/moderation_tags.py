from datetime import UTC, datetime
from typing import Any

from django import template
from django.core.cache import caches
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.html import format_html, strip_tags
from django.utils.safestring import SafeString
from django.utils.text import capfirst

from accounts.models import User
from chat.models import ChatReport
from moderation import one_sided
from moderation.models import Report, ReportedSheet
from moderation.queues import PET_QUEUES
from pets.format.animations import ANIMATIONS
from pets.models import Pet
from tournaments.models import NameReport

register = template.Library()

PREVIEWS = 6


@register.simple_tag
def animation_names() -> list[str]:
    return [animation.name for animation in ANIMATIONS]


@register.simple_tag
def labelled_cells(cells: list[SafeString], headers: list[dict[str, Any]]) -> SafeString:
    """A row of an admin list, with each plain cell's heading in its `data-label`."""
    labelled = (
        cell.replace("<td ", format_html('<td data-label="{}" ', capfirst(strip_tags(header["text"]))), 1)
        for cell, header in zip(cells, headers, strict=True)
    )
    return SafeString("".join(labelled))


@register.filter
def from_unix_time(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


@register.simple_tag
def twins_of(pet: Pet) -> QuerySet[Pet]:
    return Pet.objects.filter(pixel_hash=pet.pixel_hash).exclude(pk=pet.pk)


@register.simple_tag
def earlier_reported_sheets(pet: Pet) -> list[dict[str, Any]]:
    """The sheets, other than its present one, that taking down this pet would block."""
    reported = {report.pixel_hash for report in pet.reports.all() if report.status == Report.Status.OPEN}
    return [
        {
            "picture": ReportedSheet.objects.filter(pixel_hash=each).values_list("pk", flat=True).first(),
            "pets": Pet.objects.filter(pixel_hash=each).exclude(status=Pet.Status.TAKEN_DOWN),
        }
        for each in sorted(reported - {pet.pixel_hash})
    ]


@register.simple_tag
def moderation_queues(user: User) -> list[dict[str, Any]]:
    """The queues that `user` may see. Each one's `first` is read only by a page that shows it."""
    queues = _pet_queues(user) if user.has_perm("pets.view_pet") else []
    if user.has_perm("chat.view_chatreport"):
        reports = ChatReport.objects.open().select_related("account").order_by("id")
        url = f"{reverse('admin:chat_chatreport_changelist')}?status__exact=open"
        hint = "Each has the lines around it, as the server saw them."
        queue = _queue("Chat reports", hint, url, reports.count(), Pet.objects.none(), urgent=True)
        queues.append(queue | {"chat_reports": reports[:PREVIEWS]})
    if user.has_perm("tournaments.view_namereport"):
        names = NameReport.objects.open().order_by("id")
        url = f"{reverse('admin:tournaments_namereport_changelist')}?status__exact=open"
        hint = "The names of tournaments and of their entrants."
        queue = _queue("Name reports", hint, url, names.count(), Pet.objects.none(), urgent=True)
        queues.append(queue | {"name_reports": names[:PREVIEWS]})
    if user.has_perm("accounts.view_user"):
        # Every admin page shows the count, which takes reading a week's rounds.
        found = caches["resilient"].get_or_set("one-sided", lambda: list(one_sided.suspects()), 300) or []
        suspects = User.objects.filter(pk__in=found, is_active=True)
        url = f"{reverse('admin:accounts_user_changelist')}?gains=one-sided&is_active__exact=1"
        hint = "They keep beating the same accounts, which may be their own, or may be their friends’."
        queue = _queue("One-sided gains", hint, url, suspects.count(), Pet.objects.none(), urgent=True)
        queues.append(queue | {"accounts": suspects[:PREVIEWS]})
    return queues


def _pet_queues(user: User) -> list[dict[str, Any]]:
    queues = []
    for key, queue in PET_QUEUES.items():
        pets = Pet.objects.filter(queue.condition()).order_by(queue.ordering)
        url = f"{reverse('admin:pets_pet_changelist')}?queue={key}"
        queues.append(_queue(queue.title, queue.hint, url, pets.count(), pets, urgent=key != "recent"))
    if user.has_perm("moderation.view_report"):
        reports = Report.objects.open()
        pets = Pet.objects.filter(pk__in=reports.values("pet")).order_by("id")
        url = f"{reverse('admin:moderation_report_changelist')}?status__exact=open"
        hint = "A reported pet stays public until you take it down."
        queues.append(_queue("Reports", hint, url, reports.count(), pets, urgent=True))
    return queues


def _queue(
    title: str, hint: str, url: str, count: int, pets: QuerySet[Pet], *, urgent: bool
) -> dict[str, Any]:
    waiting = urgent and count > 0
    return {
        "title": title,
        "hint": hint,
        "url": url,
        "count": count,
        "first": pets[:PREVIEWS],
        "waiting": waiting,
    }
