"""A wallet's history: the site's own records, and whatever else the chain saw, such as deposits."""

from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from accounts.chain.interface import Activity
from accounts.models import Grant, Rarity, Wallet
from accounts.wallets.networks import Network
from shop.models import Purchase

LENGTH = 20
NAMELESS_PETS = {
    Rarity.COMMON: gettext_lazy("Common pet"),
    Rarity.RARE: gettext_lazy("Rare pet"),
    Rarity.EPIC: gettext_lazy("Epic pet"),
    Rarity.LEGENDARY: gettext_lazy("Legendary pet"),
}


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


def history(wallet: Wallet, network: Network, activity: list[Activity], length: int = LENGTH) -> list[Entry]:
    """The newest `length` entries. `activity` must be at least as many of the chain's newest."""
    grants = wallet.grants.filter(network_tag=network.tag).exclude(signature="").order_by("-granted_at")
    purchases = wallet.purchases.filter(network_tag=network.tag).select_related("copy__pet")
    seen = [each.signature for each in activity]
    recorded = {
        *grants.filter(signature__in=seen).values_list("signature", flat=True),
        *purchases.filter(signature__in=seen).values_list("signature", flat=True),
    }
    entries = [
        *(_transfer_entry(each, network) for each in activity if each.signature not in recorded),
        *(_grant_entry(grant, network) for grant in grants[:length]),
        *map(purchase_entry, purchases[:length]),
    ]
    now = timezone.now()
    return sorted(entries, key=lambda entry: entry.at or now, reverse=True)[:length]


def purchase_entry(purchase: Purchase) -> Entry:
    lamports = None if purchase.is_pending else -purchase.charged
    what, url = _describe(purchase), purchase.get_absolute_url()
    return Entry(purchase.created_at, what, lamports, purchase.signature, purchase.network, url)


def _describe(purchase: Purchase) -> str:
    if not purchase.is_confirmed:
        return _("Purchase pending") if purchase.is_pending else _("Purchase failed")
    # As on the receipt, this is the pet that the buyer holds now, and never one that was taken down.
    if purchase.copy and purchase.copy.pet.is_playable:
        return f"{purchase.copy.pet.name} ({purchase.get_rarity_display().lower()})"
    return str(NAMELESS_PETS[Rarity(purchase.rarity)])


def _transfer_entry(activity: Activity, network: Network) -> Entry:
    what = _("Failed transfer") if activity.failed else pgettext("wallet", "Transfer")
    return Entry(activity.at, what, None, activity.signature, network)


def _grant_entry(grant: Grant, network: Network) -> Entry:
    daily = _("Daily faucet") if network.is_local else _("Airdrop requested")
    what = _("Welcome gift") if grant.occasion == Grant.WELCOME else daily
    return Entry(grant.granted_at, what, grant.lamports, grant.signature, network)
