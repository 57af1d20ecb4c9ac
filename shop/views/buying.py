"""/shop: the odds, and the form that buys."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.chain.transfers import FEE
from accounts.models import User
from accounts.wallets.balances import known_balance, known_network
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit
from pets.models import Pet
from shop import odds
from shop.buying import COST, buy
from shop.models import LONGEST_NONCE, Purchase
from shop.offers import new_offer, offer_shown

PURCHASES = RateLimit("purchases", 60, 60)
DOUBLE_CLICK = timedelta(seconds=10)


class BuyForm(forms.Form):
    ticket = forms.CharField(max_length=64, widget=forms.HiddenInput)
    seed_hash = forms.CharField(max_length=64, widget=forms.HiddenInput)
    nonce = forms.CharField(
        label=gettext_lazy("Your nonce"),
        help_text=gettext_lazy(
            "Anything you like. It is mixed into the roll after the site has fixed its seed."
        ),
        max_length=LONGEST_NONCE,
        required=False,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}),
    )

    def clean_nonce(self) -> str:
        nonce: str = self.cleaned_data["nonce"]
        if not nonce.isprintable():
            raise forms.ValidationError(_("A nonce cannot hold line breaks or invisible characters."))
        return nonce


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def shop(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    if not request.user.is_authenticated:
        return redirect_to_login(request.path)
    started, form = timezone.now(), BuyForm(request.POST)
    if not form.is_valid():
        problem = form.errors.get("nonce", [_("That form was incomplete. Try again.")])[0]
        return _page(request, Refusal(str(problem)))
    try:
        offer = offer_shown(request.user, form.cleaned_data["ticket"], form.cleaned_data["seed_hash"])
        PURCHASES.spend(request.user.pk)
        purchase = buy(request.user, offer, form.cleaned_data["nonce"])
    except Refusal as refusal:
        return _page(request, refusal)
    if purchase.created_at < started - DOUBLE_CLICK:
        messages.info(
            request, _("That form had already been sent. Here is its receipt: you were not charged again.")
        )
        return redirect(purchase)
    return redirect(f"{purchase.get_absolute_url()}?reveal")


def buy_form_context(user: User) -> dict[str, Any]:
    offer, balance = new_offer(user), known_balance(user)
    return {
        "form": BuyForm(initial={"ticket": offer.ticket, "seed_hash": offer.seed_hash}),
        "seed_hash": offer.seed_hash,
        "price": odds.PRICE,
        "network": known_network(),
        "balance": balance,
        "is_short": balance is None or balance.lamports < COST,
    }


def _page(request: HttpRequest, refusal: Refusal | None = None) -> HttpResponse:
    pool = Pet.objects.drawable()
    context = {
        "bands": odds.BANDS,
        "price": odds.PRICE,
        "fee": FEE,
        "network": known_network(),
        "pool_size": pool.count(),
        "showcase": pool.order_by("-overall", "pk")[:6],
        "refusal": refusal,
    }
    if request.user.is_authenticated:
        context |= buy_form_context(request.user)
        context["pending"] = Purchase.objects.pending().filter(wallet__owner=request.user).first()
    return render(request, "shop/shop.html", context, status=refusal.status if refusal else 200)
