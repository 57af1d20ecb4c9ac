from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.html import format_html

from community.forms import NewInviteForm, SiteSettingsForm
from community.models import Invite, SiteSettings


@admin.register(SiteSettings)
class SiteSettingsAdmin(admin.ModelAdmin[SiteSettings]):
    form = SiteSettingsForm
    fieldsets = [
        ("Its look", {"fields": ["name", "new_logo", "remove_logo", "accent", "notice", "language"]}),
        ("The game", {"fields": ["has_shop", "even_stats"]}),
        ("Who may come in", {"fields": ["members_only", "email_domains"]}),
    ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: SiteSettings | None = None) -> bool:
        return False

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> SiteSettings:
        return SiteSettings.objects.first() or SiteSettings()

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        """There is nothing to list, so it is the form."""
        return self.change_view(request, "1", extra_context={"title": "Site settings", "subtitle": None})


@admin.register(Invite)
class InviteAdmin(admin.ModelAdmin[Invite]):
    ordering = ["-id"]
    actions = ["revoke"]
    view_on_site = False

    def get_form(
        self, request: HttpRequest, obj: Invite | None = None, change: bool = False, **more: Any
    ) -> Any:
        return super().get_form(request, obj, change, **more) if obj else NewInviteForm

    def get_queryset(self, request: HttpRequest) -> QuerySet[Invite]:
        return super().get_queryset(request).prefetch_related("joined")

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        def link(invite: Invite) -> str:
            if invite.is_revoked or (invite.expires_at and invite.expires_at <= timezone.now()):
                return "Revoked" if invite.is_revoked else "Expired"
            address = (
                settings.SITE_URL or f"{request.scheme}://{request.get_host()}"
            ) + invite.get_absolute_url()
            return format_html('<code class="to-copy">{}</code>', address)

        def joined(invite: Invite) -> str:
            return ", ".join(map(str, invite.joined.all())) or "Nobody yet"

        return ["__str__", link, "expires_at", admin.display(description="Joined by it")(joined)]

    def response_add(
        self, request: HttpRequest, obj: Invite, post_url_continue: str | None = None
    ) -> HttpResponse:
        messages.success(request, "The invite is at the top of the list. Copy its link, and send it.")
        return redirect("admin:community_invite_changelist")

    @admin.action(description="Revoke", permissions=["change"])
    def revoke(self, request: HttpRequest, invites: QuerySet[Invite]) -> None:
        invites.update(is_revoked=True)
