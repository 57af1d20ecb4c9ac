"""Balances for pages. Only `refresh_balance` asks a node."""

import hashlib

from django.conf import settings

from accounts.chain import is_play_money
from accounts.chain.interface import Chain
from accounts.models import Balance, LocalAccount, User, Wallet
from accounts.wallets.networks import LOCAL, Network


def node_digest() -> str:
    """Changes with the node, so that what one network said is never shown under another."""
    node = f"{settings.SOLANA_RPC_URL} {settings.SOLANA_ALLOW_MAINNET}"
    return hashlib.sha256(node.encode()).hexdigest()[:16]


def known_balance(user: User) -> Balance | None:
    if not is_play_money():
        return Balance.objects.filter(wallet__owner=user, source=node_digest()).first()
    account = LocalAccount.objects.filter(pk__in=Wallet.objects.filter(owner=user).values("address")).first()
    return Balance(network_tag=LOCAL.tag, lamports=account.lamports) if account else None


def known_network() -> Network | None:
    if is_play_money():
        return LOCAL
    latest = Balance.objects.filter(source=node_digest()).order_by("-checked_at").first()
    return latest.network if latest else None


def refresh_balance(chain: Chain, wallet: Wallet) -> Balance:
    network = chain.network()
    balance = Balance(
        wallet=wallet, source=node_digest(), network_tag=network.tag, lamports=chain.balance(wallet.pubkey)
    )
    if not network.is_local:
        Balance.objects.bulk_create(
            [balance],
            update_conflicts=True,
            unique_fields=["wallet"],
            update_fields=["source", "network_tag", "lamports", "checked_at"],
        )
    return balance
