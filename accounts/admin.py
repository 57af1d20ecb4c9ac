import allauth.socialaccount.admin  # noqa: F401  (registers what is unregistered below)
from allauth.socialaccount.models import SocialApp, SocialToken
from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest

from accounts.models import Wallet

# Google's credentials come from the environment, and its tokens are not kept.
admin.site.unregister([SocialApp, SocialToken])


class ReadOnlyAdmin(admin.ModelAdmin[Model]):
    """Not even a superuser edits money."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """By default any column can be filtered on, which would spell out a sealed key or a secret seed."""
        return lookup.removesuffix("__exact") in self.list_filter


@admin.register(Wallet)
class WalletAdmin(ReadOnlyAdmin):
    list_display = ["address", "owner", "created_at"]
    fields = ["address", "owner", "created_at"]
    list_select_related = ["owner"]
    search_fields = ["=address", "owner__handle"]
