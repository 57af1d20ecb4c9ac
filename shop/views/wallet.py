"""/wallet. It is in this app because its history includes purchases."""

import logging
from typing import Any

import segno
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.auth.signed_in import SignedInRequest
from accounts.chain import current_chain
from accounts.onboarding import open_wallet
from accounts.wallets import faucet
from accounts.wallets.balances import known_balance, refresh_balance
from accounts.wallets.keypairs import check_unlockable
from accounts.wallets.lamports import format_sol
from accounts.wallets.sealing import WalletLocked
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit, network_of
from shop import history

logger = logging.getLogger(__name__)

LOOKUPS = RateLimit("balance checks", 30, 60)
CLAIMS_BY_ACCOUNT = RateLimit("faucet requests", 5, 600)
CLAIMS_BY_ADDRESS = RateLimit("faucet requests from your network", 30, 3600)


@never_cache
@login_required
@require_safe
def wallet(request: SignedInRequest) -> HttpResponse:
    wallet, chain = open_wallet(request.user), current_chain()
    context: dict[str, Any] = {"wallet": wallet}
    try:
        check_unlockable(wallet)
    except WalletLocked as locked:
        logger.error("Wallet %s: %s", wallet.address, locked)
        context["locked"] = locked
    try:
        LOOKUPS.spend(request.user.pk)
        refresh_balance(chain, wallet)
        activity = chain.activity(wallet.pubkey, history.LENGTH)
    except Refusal as problem:
        activity, context["problem"] = [], problem
    if balance := known_balance(request.user):
        network = balance.network
        # A `solana:` link would make a phone's wallet offer to send mainnet SOL, whatever the network here.
        code = segno.make(f"solana:{wallet.address}" if network.is_mainnet else wallet.address, micro=False)
        context |= {
            "balance": balance,
            "network": network,
            "qr_code": code.svg_data_uri(light="#fff", omitsize=True),
            "entries": history.history(wallet, network, activity),
            "daily_lamports": faucet.daily_lamports(network),
            "has_claimed": faucet.has_claimed_today(wallet, network),
        }
    return render(request, "shop/wallet.html", context)


@login_required
@require_POST
def claim(request: SignedInRequest) -> HttpResponse:
    chain = current_chain()
    try:
        CLAIMS_BY_ACCOUNT.spend(request.user.pk)
        CLAIMS_BY_ADDRESS.spend(network_of(request.META.get("REMOTE_ADDR", "")))
        grant = faucet.claim_daily(chain, open_wallet(request.user))
    except Refusal as refusal:
        messages.error(request, str(refusal))
    else:
        network = chain.network()
        amount = f"{format_sol(grant.lamports)} {network.unit}"
        messages.success(
            request,
            f"Added {amount}." if network.is_local else f"Asked for {amount}. It takes a moment to arrive.",
        )
    return redirect("shop:wallet")
