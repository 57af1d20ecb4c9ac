from contextlib import suppress
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.auth.sign_ins import SignedInRequest
from foundation.ratelimit import RateLimit, TooFast
from shop import odds
from shop.history import purchase_entry
from shop.models import Purchase, PurchaseQuerySet
from shop.settling import settle
from shop.views.buying import buy_form_context

CHECKS = RateLimit("checks", 60, 60)
PER_PAGE = 50


@never_cache
@login_required
@require_safe
def receipt(request: SignedInRequest, purchase_id: UUID) -> HttpResponse:
    purchase = get_object_or_404(_own(request).select_related("pet", "copy__pet"), pk=purchase_id)
    context = {
        "purchase": purchase,
        "explorer_url": purchase.network.explorer_url(purchase.signature),
        "reveal": "reveal" in request.GET,
    }
    if not purchase.is_pending:
        context |= buy_form_context(request.user)
        context["proof"] = {
            "band": odds.band_of(purchase.roll),
            "command": odds.check_command(purchase.seed, purchase.nonce),
        }
    return render(request, "shop/receipt.html", context)


@login_required
@require_POST
def check(request: SignedInRequest, purchase_id: UUID) -> HttpResponse:
    """Asks the chain now, for a buyer who is waiting. The periodic task would get there too."""
    purchase = get_object_or_404(_own(request), pk=purchase_id)
    with suppress(TooFast):
        CHECKS.spend(request.user.pk)
        purchase = settle(purchase)
    if request.accepts("text/html"):
        return redirect(f"{purchase.get_absolute_url()}?reveal")
    return JsonResponse({"status": purchase.status, "problem": purchase.shown_problem})


@login_required
@require_safe
def receipts(request: SignedInRequest) -> HttpResponse:
    page = Paginator(_own(request).select_related("copy__pet"), PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "shop/receipts.html", {"page": page, "entries": list(map(purchase_entry, page))})


def _own(request: SignedInRequest) -> PurchaseQuerySet:
    return Purchase.objects.filter(wallet__owner=request.user)
