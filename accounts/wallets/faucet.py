"""Free money: play money at sign-up and once a day, and a daily airdrop on a test cluster."""

from contextlib import nullcontext

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.chain.interface import Chain
from accounts.chain.local import LocalChain
from accounts.models import Grant, Wallet
from accounts.wallets.lamports import SOL
from accounts.wallets.networks import LOCAL, Network
from foundation.errors import Refusal

WELCOME_LAMPORTS = SOL
DAILY_LAMPORTS = SOL // 4
AIRDROP_LAMPORTS = SOL


class AlreadyClaimed(Refusal):
    def __init__(self) -> None:
        super().__init__(_("You have had today’s top-up. The next comes at midnight UTC."), status=429)


def daily_lamports(network: Network) -> int:
    if network.is_mainnet:
        return 0
    return DAILY_LAMPORTS if network.is_local else AIRDROP_LAMPORTS


def todays_grant(wallet: Wallet, network: Network) -> Grant | None:
    return wallet.grants.filter(network_tag=network.tag, occasion=_today()).first()


def has_claimed_today(wallet: Wallet, network: Network) -> bool:
    return todays_grant(wallet, network) is not None


def give_welcome_money(wallet: Wallet) -> None:
    if not wallet.grants.filter(network_tag=LOCAL.tag, occasion=Grant.WELCOME).exists():
        _grant(LocalChain(), wallet, Grant.WELCOME, WELCOME_LAMPORTS)


def claim_daily(chain: Chain, wallet: Wallet) -> Grant:
    lamports = daily_lamports(chain.network())
    if not lamports:
        raise Refusal(_("Mainnet has no faucet."), status=409)
    if not (grant := _grant(chain, wallet, _today(), lamports)):
        raise AlreadyClaimed
    return grant


def _grant(chain: Chain, wallet: Wallet, occasion: str, lamports: int) -> Grant | None:
    network = chain.network()
    # Play money moves in the same transaction as its grant. A node is never called inside one.
    with transaction.atomic() if network.is_local else nullcontext():
        grant, is_new = wallet.grants.get_or_create(
            network_tag=network.tag, occasion=occasion, defaults={"lamports": lamports}
        )
        if not is_new:
            return None
        try:
            grant.signature = str(chain.airdrop(wallet.pubkey, lamports))
        except Refusal:
            grant.delete()
            raise
        grant.save(update_fields=["signature"])
    return grant


def _today() -> str:
    return timezone.now().date().isoformat()
