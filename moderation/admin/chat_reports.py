from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.html import format_html

from accounts.models import User
from chat.models import ChatReport
from moderation import silencing
from moderation.admin.accounts import SILENCE_EFFECT
from moderation.admin.deciding import DecidingAdmin, Decision
from moderation.forms import PrivateNoteForm, SilenceForm
from moderation.models import AuditEntry
from moderation.moderators import SUSPEND


def _is_open(report: ChatReport) -> bool:
    return report.status == ChatReport.Status.OPEN


@admin.register(ChatReport)
class ChatReportAdmin(DecidingAdmin[ChatReport]):
    decision_permission = SUSPEND
    decisions = (
        Decision(
            "uphold", "Silence", "Upheld", SILENCE_EFFECT, SilenceForm, silencing.uphold, _is_open, grave=True
        ),
        Decision(
            "dismiss",
            "Dismiss",
            "Dismissed",
            "The account can go on chatting, and is not told of the report.",
            PrivateNoteForm,
            silencing.dismiss,
            _is_open,
        ),
    )
    row_template = "admin/moderation/_chat_report_row.html"
    change_form_template = "admin/moderation/chat_report.html"
    list_display = ("account", "line", "place", "status", "filed_at")
    list_filter = ("status",)
    list_select_related = ("account",)
    ordering = ("id",)
    search_fields = ("account__handle", "text")
    fields = ("account", "reporter", "filed_at", "status")

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return super().changelist_view(request, {"title": "Chat reports"})

    def may_decide(self, request: HttpRequest, row: ChatReport) -> bool:
        assert isinstance(request.user, User)
        return super().may_decide(request, row) and silencing.may_close(row, request.user)

    def detail_context(self, request: HttpRequest, row: ChatReport) -> dict[str, Any]:
        return {"history": AuditEntry.objects.filter(account=row.account_id)}

    @admin.display(description="line")
    def line(self, report: ChatReport) -> str:
        return format_html('<bdi class="said">{}</bdi>', report.text)
