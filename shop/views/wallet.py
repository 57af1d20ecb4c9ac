"""/wallet. It is in this app because its history includes purchases."""

import logging
from datetime import timedelta
from typing import Any

import segno
from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.auth.sign_ins import SignedInRequest
from accounts.chain import current_chain
from accounts.models import Grant
from accounts.onboarding import open_wallet
from accounts.wallets import faucet
from accounts.wallets.balances import known_balance, known_network, refresh_balance
from accounts.wallets.keypairs import check_unlockable
from accounts.wallets.networks import Network
from accounts.wallets.sealing import WalletLocked
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit, client_network
from shop import history

logger = logging.getLogger(__name__)

LOOKUPS = RateLimit("balance checks", 30, 60)
CLAIMS_BY_ACCOUNT = RateLimit("faucet requests", 5, 600)
CLAIMS_BY_ADDRESS = RateLimit("faucet requests from your network", 120, 3600)
JUST_CLAIMED = timedelta(minutes=1)


@never_cache
@login_required
@require_safe
def wallet(request: SignedInRequest) -> HttpResponse:
    wallet, chain = open_wallet(request.user), current_chain()
    context: dict[str, Any] = {"wallet": wallet}
    number = _page_number(request)
    length = number * history.LENGTH + 1  # the extra entry shows whether there is an older page
    try:
        check_unlockable(wallet)
    except WalletLocked as locked:
        logger.error("Wallet %s: %s", wallet.address, locked)
        context["locked"] = locked
    try:
        LOOKUPS.spend(request.user.pk)
        refresh_balance(chain, wallet)
        activity = chain.activity(wallet.pubkey, length)
    except Refusal as problem:
        activity, context["problem"] = [], problem
    if balance := known_balance(request.user):
        network = balance.network
        # A `solana:` link would make a phone's wallet offer to send mainnet SOL, whatever the network here.
        code = segno.make(f"solana:{wallet.address}" if network.is_mainnet else wallet.address, micro=False)
        grant = faucet.todays_grant(wallet, network)
        if grant and "claimed" in request.GET and _was_just_paid(grant):
            context["new_grant"] = grant
        entries = Paginator(history.history(wallet, network, activity, length), history.LENGTH)
        context |= {
            "balance": balance,
            "network": network,
            "qr_code": code.svg_data_uri(light="#fff", omitsize=True),
            "entries": entries.get_page(number),
            "daily_lamports": faucet.daily_lamports(network),
            "has_claimed": grant is not None,
        }
    return render(request, "shop/wallet.html", context)


@login_required
@require_POST
def claim(request: SignedInRequest) -> HttpResponse:
    """Both taps of a double tap get one answer, which the wallet's page reads from the grant itself."""
    chain, wallet, network = current_chain(), open_wallet(request.user), known_network()
    try:
        # The network that was last seen, so that a refused request costs the node nothing.
        if not (network and faucet.has_claimed_today(wallet, network)):
            CLAIMS_BY_ACCOUNT.spend(request.user.pk)
            CLAIMS_BY_ADDRESS.spend(client_network(request))
            faucet.claim_daily(chain, wallet)
    except faucet.AlreadyClaimed:
        pass
    except Refusal as refusal:
        messages.error(request, f"{refusal} {_other_faucet(network)}".rstrip())
        return redirect("shop:wallet")
    return redirect(f"{reverse('shop:wallet')}?claimed")


def _was_just_paid(grant: Grant) -> bool:
    """A grant with no signature still waits for the node, which may yet refuse it."""
    return bool(grant.signature) and grant.granted_at > timezone.now() - JUST_CLAIMED


def _other_faucet(network: Network | None) -> str:
    if not network or not network.faucet_url:
        return ""
    return _("You can get %(unit)s yourself: paste your address at %(url)s.") % {
        "unit": network.unit,
        "url": network.faucet_url,
    }


def _page_number(request: SignedInRequest) -> int:
    try:
        return int(forms.IntegerField(min_value=1, max_value=100_000).clean(request.GET.get("page")))
    except forms.ValidationError:
        return 1
