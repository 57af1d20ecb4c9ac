"""The mirror's runs, and the sheets that it could not use."""

from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.html import format_html_join
from django.views.decorators.http import require_POST

from foundation.errors import Refusal
from moderation.admin.deciding import ReadOnlyAdmin
from pets import tasks
from pets.mirror.run import require_feed
from pets.models import MirrorRun, SkippedPet


class SkippedInline(admin.StackedInline[SkippedPet, MirrorRun]):
    model = SkippedPet
    fields = ("upstream_id", "reason", "sheet_url")
    can_delete = False


@admin.register(MirrorRun)
class MirrorRunAdmin(ReadOnlyAdmin[MirrorRun]):
    change_list_template = "pets/admin/mirror_runs.html"
    list_display = ("started_at", "outcome", *MirrorRun.COUNTS, "last_error")
    list_filter = ("outcome",)
    fields = ("feed_url", "outcome", "started_at", "finished_at", *MirrorRun.COUNTS, "all_errors")
    inlines = (SkippedInline,)

    @admin.display(description="errors")
    def last_error(self, run: MirrorRun) -> str:
        return f"{len(run.errors)}: {run.errors[-1]}" if run.errors else ""

    @admin.display(description="errors")
    def all_errors(self, run: MirrorRun) -> str:
        return format_html_join("", "<p>{}</p>", ((error,) for error in run.errors)) or "None"

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.sync_now))
        return [path("sync/", view, name="pets_mirrorrun_sync"), *super().get_urls()]

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return super().changelist_view(
            request, {"feed_is_on": bool(settings.FEED_URL), **(extra_context or {})}
        )

    def sync_now(self, request: HttpRequest) -> HttpResponse:
        if not request.user.has_perm("pets.add_mirrorrun"):
            raise PermissionDenied
        try:
            require_feed()
        except Refusal as refusal:
            messages.error(request, str(refusal))
        else:
            transaction.on_commit(tasks.mirror_feed.delay)
            messages.success(request, "A run is queued, unless one is under way. Reload to follow it.")
        return redirect("admin:pets_mirrorrun_changelist")


@admin.register(SkippedPet)
class SkippedPetAdmin(ReadOnlyAdmin[SkippedPet]):
    list_display = ("upstream_id", "reason", "run")
    list_select_related = ("run",)
    search_fields = ("upstream_id", "reason")

    def has_delete_permission(self, request: HttpRequest, obj: SkippedPet | None = None) -> bool:
        """Deleting a row only makes the next run fetch that sheet again."""
        return request.user.has_perm("pets.add_mirrorrun")
