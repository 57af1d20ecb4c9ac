"""The secret seed behind a buy form.

The seed is derived from a random ticket that the form carries, so showing a form stores nothing.
It also depends on the account and the network, so a form that offered play money cannot spend real money.
"""

import secrets
from dataclasses import dataclass, field

from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.wallets.balances import node_digest
from foundation.errors import Refusal
from shop.odds import hash_of


@dataclass(frozen=True)
class Offer:
    ticket: str
    seed: str = field(repr=False)

    @property
    def seed_hash(self) -> str:
        return hash_of(self.seed)


def new_offer(user: User) -> Offer:
    return _offer(user, secrets.token_hex(16))


def offer_shown(user: User, ticket: str, seed_hash: str) -> Offer:
    """The offer that a form was made from, provided that its seed is still the one it promised."""
    offer = _offer(user, ticket)
    if offer.seed_hash != seed_hash:
        raise Refusal(_("That form is out of date, or was made for another account. Try again."), status=409)
    return offer


def _offer(user: User, ticket: str) -> Offer:
    seed = salted_hmac("shop.offer", f"{user.pk} {node_digest()} {ticket}", algorithm="sha256").hexdigest()
    return Offer(ticket, seed)
