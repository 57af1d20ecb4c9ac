"""Pages that only show what happened."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from moderation.admin.deciding import ReadOnlyAdmin
from moderation.models import AuditEntry
from pets.models import BlockedSheet


@admin.register(AuditEntry)
class AuditEntryAdmin(ReadOnlyAdmin[AuditEntry]):
    list_display = ("at", "actor_name", "action", "subject", "reason")
    list_filter = ("action", "at")
    search_fields = ("subject", "actor_name", "reason")
    fields = (*list_display, "details")

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return super().changelist_view(request, {"title": "Audit trail"})


@admin.register(BlockedSheet)
class BlockedSheetAdmin(ReadOnlyAdmin[BlockedSheet]):
    list_display = ("pixel_hash", "blocked_at")
    search_fields = ("pixel_hash",)
    ordering = ("-id",)
