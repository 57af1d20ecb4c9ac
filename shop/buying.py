"""The start of a purchase: check, sign, store, and only then send."""

import uuid

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.chain import current_chain
from accounts.chain.interface import Chain
from accounts.chain.transfers import FEE, transfer_message
from accounts.collection.draws import draw_pets
from accounts.models import User, Wallet
from accounts.onboarding import open_wallet
from accounts.wallets.balances import refresh_balance
from accounts.wallets.keypairs import sign
from accounts.wallets.lamports import format_sol
from accounts.wallets.networks import Network
from foundation.errors import Refusal
from pets.models import Pet
from shop import odds
from shop.models import Purchase
from shop.odds import PRICE
from shop.offers import Offer
from shop.settling import send_and_check, settle

COST = PRICE + FEE


def buy(user: User, offer: Offer, nonce: str) -> Purchase:
    """One offer buys once: asking again returns the same purchase. A Refusal means that nothing was charged."""
    made_from_offer = Purchase.objects.filter(seed_hash=offer.seed_hash)
    if earlier := made_from_offer.first():
        return settle(earlier)
    chain, purchase = current_chain(), None
    try:
        draft = _draft(chain, open_wallet(user), offer, nonce)
        while purchase is None:
            purchase = _store_if_affordable(chain, draft)
    except Refusal:
        # The browser shows the answer to the second click of two, and the first may have paid meanwhile.
        if twin := made_from_offer.first():
            return twin
        raise
    return send_and_check(chain, purchase)


def _draft(chain: Chain, wallet: Wallet, offer: Offer, nonce: str) -> Purchase:
    # Drawn now, so that a payment has a pet to mint even if the catalogue empties while it is in flight.
    if not (pets := draw_pets(Pet.objects.drawable(), 1)):
        raise Refusal(_("The catalogue has no pets yet, so there is nothing to hatch."), status=409)
    network, blockhash, purchase_id = chain.network(), chain.latest_blockhash(), uuid.uuid4()
    memo = f"codexarena purchase {purchase_id}"
    signed = sign(wallet, transfer_message(wallet.pubkey, chain.treasury, odds.PRICE, memo, blockhash.value))
    return Purchase(
        id=purchase_id,
        wallet=wallet,
        network_tag=network.tag,
        treasury=str(chain.treasury),
        price=odds.PRICE,
        signed_transaction=bytes(signed),
        signature=str(signed.signatures[0]),
        first_slot=blockhash.lifetime.first_slot,
        last_valid_height=blockhash.lifetime.last_valid_height,
        odds_version=odds.VERSION,
        seed=offer.seed,
        seed_hash=offer.seed_hash,
        nonce=nonce,
        pet=pets[0],
    )


def _store_if_affordable(chain: Chain, draft: Purchase) -> Purchase | None:
    """None means "ask again".

    The node is asked outside the lock, so the balance may or may not include purchases stored since.
    They are assumed unpaid. Only if that is what makes the money fall short is the question put again.
    """
    purchases = draft.wallet.purchases.filter(network_tag=draft.network_tag)
    counted = purchases.count()
    unsettled = sum(settle(each, chain).is_pending for each in list(purchases.pending()))
    balance, rent_minimum = refresh_balance(chain, draft.wallet), chain.rent_minimum()
    if draft.price < rent_minimum and not chain.balance(chain.treasury):
        raise Refusal(
            _("The site's treasury is empty, and this network will not open it with so little."), status=503
        )
    with transaction.atomic():
        if draft.wallet.owner_id is None or not User.objects.lock(draft.wallet.owner_id):
            raise Refusal(_("This account has been deleted."), status=410)
        if twin := Purchase.objects.filter(seed_hash=draft.seed_hash).first():
            return twin
        newer = purchases.count() - counted
        if problem := why_unaffordable(balance.lamports, unsettled + newer, rent_minimum, balance.network):
            if newer:
                return None
            raise Refusal(problem, status=402)
        draft.save(force_insert=True)
        return draft


def why_unaffordable(balance: int, unsettled: int, rent_minimum: int, network: Network) -> str:
    """Empty if it can. Money stays set aside for each of the `unsettled` purchases."""
    left = balance - COST * (unsettled + 1)
    if left == 0 or left >= rent_minimum:
        return ""
    if unsettled:
        return _("Your balance is set aside for a purchase that is still settling.")
    if left < 0:
        amounts = {"cost": format_sol(COST), "unit": network.unit, "balance": format_sol(balance)}
        return _("With its fee a pet costs %(cost)s %(unit)s, and you have %(balance)s.") % amounts
    return _(
        "That would leave %(left)s %(unit)s, and Solana allows only an empty wallet or one with "
        "at least %(least)s. Add %(missing)s first."
    ) % {
        "left": format_sol(left),
        "unit": network.unit,
        "least": format_sol(rent_minimum),
        "missing": format_sol(rent_minimum - left),
    }
