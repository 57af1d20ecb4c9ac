import re
from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from moderation import hiding
from moderation.admin.deciding import DecidingAdmin, Decision
from moderation.forms import HidingForm, PrivateNoteForm, ReasonForm
from moderation.moderators import DECIDE
from tournaments.models import NameReport, Tournament


def _is_open(report: NameReport) -> bool:
    return report.status == NameReport.Status.OPEN


@admin.register(Tournament)
class TournamentAdmin(DecidingAdmin[Tournament]):
    decision_permission = DECIDE
    decisions = (
        Decision(
            "hide",
            "Hide",
            "Hidden",
            "Its page, its picture and its trophy disappear. If it is not over, it is cancelled for good.",
            ReasonForm,
            hiding.hide,
            lambda tournament: not tournament.is_hidden,
            grave=True,
        ),
        Decision(
            "show",
            "Show again",
            "Shown again",
            "Its page, its picture and its trophy come back.",
            PrivateNoteForm,
            hiding.show_again,
            lambda tournament: tournament.is_hidden,
        ),
    )
    id_pattern = re.compile(r"[0-9a-f]{1,16}")
    row_template = "admin/moderation/_tournament_row.html"
    list_display = ("name", "organiser", "starts_at", "status", "is_public", "is_hidden")
    list_filter = ("status", "is_public", "is_hidden")
    list_select_related = ("organiser",)
    search_fields = ("=id", "name", "=organiser__handle")
    ordering = ("-starts_at",)
    fields = list_display

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return super().changelist_view(request, {"title": "Tournaments"})


@admin.register(NameReport)
class NameReportAdmin(DecidingAdmin[NameReport]):
    decision_permission = DECIDE
    decisions = (
        Decision(
            "uphold",
            "Hide",
            "Upheld",
            "For a tournament’s name, the whole tournament is hidden, and cancelled if it is not over. "
            "For an entrant’s, only the name is hidden.",
            HidingForm,
            hiding.uphold,
            _is_open,
            grave=True,
        ),
        Decision(
            "dismiss", "Dismiss", "Dismissed", "The name stays.", PrivateNoteForm, hiding.dismiss, _is_open
        ),
    )
    row_template = "admin/moderation/_name_report_row.html"
    list_display = ("name", "names", "tournament", "status", "filed_at")
    list_filter = ("status",)
    list_select_related = ("tournament",)
    ordering = ("id",)
    search_fields = ("name",)
    fields = (*list_display, "reporter")

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return super().changelist_view(request, {"title": "Name reports"})

    @admin.display(description="name of")
    def names(self, report: NameReport) -> str:
        return "an entrant" if report.entry_id else "the tournament"
