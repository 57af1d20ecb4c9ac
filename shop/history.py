"""A wallet's history: the site's own records, and whatever else the chain saw, such as deposits."""

from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from accounts.chain.interface import Activity
from accounts.models import Grant, Wallet
from accounts.wallets.networks import Network
from shop.models import Purchase

LENGTH = 20


@dataclass(frozen=True)
class Entry:
    at: datetime | None
    what: str
    lamports: int | None
    signature: str
    network: Network
    url: str = ""

    @property
    def explorer_url(self) -> str:
        return self.network.explorer_url(self.signature)


def history(wallet: Wallet, network: Network, activity: list[Activity]) -> list[Entry]:
    grants = wallet.grants.filter(network_tag=network.tag).exclude(signature="").order_by("-granted_at")
    entries = [
        *(
            Entry(each.at, "Failed transfer" if each.failed else "Transfer", None, each.signature, network)
            for each in activity
        ),
        *(_grant_entry(grant, network) for grant in grants[:LENGTH]),
        *map(purchase_entry, wallet.purchases.filter(network_tag=network.tag)[:LENGTH]),
    ]
    # The site's own record of a signature comes last, and wins.
    by_signature = {entry.signature: entry for entry in entries}
    now = timezone.now()
    return sorted(by_signature.values(), key=lambda entry: entry.at or now, reverse=True)[:LENGTH]


def purchase_entry(purchase: Purchase) -> Entry:
    what = f"{purchase.rarity.capitalize()} pet" if purchase.is_confirmed else f"Purchase {purchase.status}"
    lamports = None if purchase.is_pending else -purchase.charged
    return Entry(
        purchase.created_at, what, lamports, purchase.signature, purchase.network, purchase.get_absolute_url()
    )


def _grant_entry(grant: Grant, network: Network) -> Entry:
    daily = "Daily faucet" if network.is_local else "Airdrop requested"
    what = "Welcome gift" if grant.occasion == Grant.WELCOME else daily
    return Entry(grant.granted_at, what, grant.lamports, grant.signature, network)
