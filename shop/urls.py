from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.translation import gettext as _

from community.models import site_settings
from foundation.errors import Refusal
from shop.views import buying, receipts, wallet


def unless_hidden(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest, **parts: object) -> HttpResponse:
        if not site_settings().has_shop:
            raise Refusal(_("This site has no shop and no wallets."), status=404)
        return view(request, **parts)

    return guarded


app_name = "shop"
urlpatterns = [
    path("shop", unless_hidden(buying.shop), name="shop"),
    path("shop/receipts", unless_hidden(receipts.receipts), name="receipts"),
    path("shop/receipts/<uuid:purchase_id>", unless_hidden(receipts.receipt), name="receipt"),
    path("shop/receipts/<uuid:purchase_id>/check", unless_hidden(receipts.check), name="check"),
    path("wallet", unless_hidden(wallet.wallet), name="wallet"),
    path("wallet/faucet", unless_hidden(wallet.claim), name="faucet"),
]
