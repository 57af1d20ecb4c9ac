import allauth.socialaccount.admin  # noqa: F401  (registers what is unregistered below)
from allauth.socialaccount.models import SocialApp, SocialToken
from django.contrib import admin

from accounts.models import Wallet
from foundation.admin import ReadOnlyAdmin

# The providers' credentials come from the environment, and their tokens are not kept.
admin.site.unregister([SocialApp, SocialToken])


@admin.register(Wallet)
class WalletAdmin(ReadOnlyAdmin[Wallet]):
    list_display = ["address", "owner", "created_at"]
    fields = ["address", "owner", "created_at"]
    list_select_related = ["owner"]
    search_fields = ["=address", "owner__handle"]
