from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Count, Q, Sum
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from accounts.chain import current_chain
from accounts.chain.interface import ChainUnavailable
from accounts.wallets.lamports import format_sol
from accounts.wallets.networks import network_tagged
from foundation.admin import ReadOnlyAdmin
from shop.models import Purchase, Treasury


@admin.register(Purchase)
class PurchaseAdmin(ReadOnlyAdmin[Purchase]):
    list_display = ["__str__", "created_at", "buyer", "network_tag", "status", "rarity", "amount_charged"]
    list_filter = ["status", "network_tag", "rarity"]
    list_select_related = ["wallet__owner"]
    search_fields = ["=signature", "=wallet__address", "wallet__owner__handle"]
    fieldsets = [
        (None, {"fields": ["id", "buyer", "status", "problem", "created_at", "ended_at"]}),
        ("Payment", {"fields": ["network_tag", "wallet", "treasury", "price", "fee", "signature"]}),
        ("Roll", {"fields": ["seed_hash", "revealed_seed", "nonce", "rarity", "pet"]}),
    ]

    @admin.display(ordering="wallet__owner__handle")
    def buyer(self, purchase: Purchase) -> str:
        return str(purchase.wallet.owner or "a deleted account")

    @admin.display(description="charged")
    def amount_charged(self, purchase: Purchase) -> str:
        return f"{format_sol(purchase.charged)} {purchase.network.unit}"

    @admin.display(description="seed")
    def revealed_seed(self, purchase: Purchase) -> str:
        return "secret until the purchase ends" if purchase.is_pending else purchase.seed


@admin.register(Treasury)
class TreasuryAdmin(ReadOnlyAdmin[Purchase]):
    def get_urls(self) -> list[URLPattern]:
        return [path("", self.admin_site.admin_view(self.changelist_view), name="shop_treasury_changelist")]

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        chain = current_chain()
        context = self.admin_site.each_context(request)
        context |= {"title": "Treasury", "address": chain.treasury, "takings": _takings()}
        try:
            context |= {"network": chain.network(), "balance": chain.balance(chain.treasury)}
        except ChainUnavailable as problem:
            context["problem"] = problem
        return TemplateResponse(request, "shop/admin_treasury.html", context)


def _takings() -> list[dict[str, Any]]:
    """One row for each network and treasury address that was ever used. They are never added together."""
    counts = {status: Count("pk", filter=Q(status=status)) for status in Purchase.Status.values}
    rows = (
        Purchase.objects.values("network_tag", "treasury")
        .annotate(**counts, fees=Sum("fee"))
        .annotate(received=Sum("price", filter=Q(status=Purchase.Status.CONFIRMED), default=0))
        .order_by("network_tag", "treasury")
    )
    return [{**row, "network": network_tagged(row["network_tag"])} for row in rows]
