import re
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from brains.models import Brain
from moderation import hiding
from moderation.admin.deciding import DecidingAdmin, Decision
from moderation.forms import PrivateNoteForm, ReasonForm
from moderation.moderators import DECIDE


@admin.register(Brain)
class BrainAdmin(DecidingAdmin[Brain]):
    decision_permission = DECIDE
    decisions = (
        Decision(
            "take_down",
            "Take down",
            "Taken down",
            "It leaves the ladder and every room, and only its owner can see its page. They cannot change it.",
            ReasonForm,
            hiding.take_brain_down,
            lambda brain: not brain.is_taken_down,
            grave=True,
        ),
        Decision(
            "restore",
            "Restore",
            "Restored",
            "It returns to the ladder with its rating.",
            PrivateNoteForm,
            hiding.restore_brain,
            lambda brain: brain.is_taken_down,
        ),
    )
    id_pattern = re.compile(r"[0-9a-f]{1,16}")
    row_template = "admin/moderation/_brain_row.html"
    list_display = ("id", "name", "owner", "written_by", "is_open", "is_taken_down")
    list_filter = ("is_open", "is_taken_down")
    search_fields = ("=id", "=owner__handle", "version__model")
    ordering = ("-created_at",)
    fields = (*list_display, "open_source")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Brain]:
        return Brain.objects.exclude(owner=None).select_related("owner", "copy__pet", "version")

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return super().changelist_view(request, {"title": "Brains"})

    def written_by(self, brain: Brain) -> str:
        return brain.current.model

    def open_source(self, brain: Brain) -> str:
        return format_html("<pre>{}</pre>", brain.current.source) if brain.is_open else "It is private."
