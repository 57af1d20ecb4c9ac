from collections.abc import Sequence
from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.utils.text import Truncator

from accounts.models import User
from foundation.errors import Refusal
from moderation import decisions, reports
from moderation.admin.deciding import DecidingAdmin, Decision
from moderation.admin.pets import TAKEDOWN_EFFECT, fingerprint_of, twins_notice
from moderation.forms import PrivateNoteForm, ReasonForm
from moderation.models import Report, ReportedSheet
from moderation.moderators import DECIDE


def _is_open(report: Report) -> bool:
    return report.status == Report.Status.OPEN


def _uphold(report: Report, moderator: User, *, reason: str) -> None:
    if report.status == Report.Status.DISMISSED:
        raise Refusal(f"{report} was dismissed. Take the pet down from its own page.", status=409)
    if _is_open(report):
        decisions.take_down(report.pet, moderator, reason=reason)


@admin.register(Report)
class ReportAdmin(DecidingAdmin[Report]):
    decision_permission = DECIDE
    decisions = (
        Decision("uphold", "Take down", "Upheld", TAKEDOWN_EFFECT, ReasonForm, _uphold, _is_open, grave=True),
        Decision(
            "dismiss",
            "Dismiss",
            "Dismissed",
            "The pet stays as it is. A reporter who left an address is told so, without your note.",
            PrivateNoteForm,
            reports.dismiss,
            _is_open,
        ),
    )
    row_template = "admin/moderation/_report_row.html"
    change_form_template = "admin/moderation/report.html"
    list_display = ("reported_pet", "kind", "summary", "status", "filed_at")
    list_display_links = ("reported_pet",)
    list_filter = ("status", "kind")
    list_select_related = ("pet",)
    ordering = ("id",)
    search_fields = ("pet__name", "pet__slug", "details")
    fields = ("pet", "kind", "details", "reporter", "contact", "filed_at", "status")

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return super().changelist_view(request, {"title": "Reports"})

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return super().get_queryset(request).prefetch_related("pet__reports")

    def fingerprint(self, row: Report) -> str:
        return fingerprint_of(row.pet)

    def afterword(self, decision: Decision[Report], done: Sequence[Report]) -> str:
        return twins_notice([report.pet for report in done]) if decision.name == "uphold" else ""

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.reported_sheet)
        return [path("sheets/<int:pk>.webp", view, name="moderation_report_sheet"), *super().get_urls()]

    def reported_sheet(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not request.user.has_perm("pets.view_pet") and not self.has_view_permission(request):
            raise PermissionDenied
        return HttpResponse(get_object_or_404(ReportedSheet, pk=pk).picture, content_type="image/webp")

    @admin.display(description="pet", ordering="pet__name")
    def reported_pet(self, report: Report) -> str:
        return render_to_string("admin/moderation/_pet_cell.html", {"pet": report.pet})

    @admin.display(description="details")
    def summary(self, report: Report) -> str:
        return Truncator(report.details).chars(160)
