"""The end of a purchase. Every step may be repeated, by any process, at any time."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.db import transaction
from django.utils import timezone, translation
from solders.signature import Signature

from accounts.chain import current_chain
from accounts.chain.interface import Chain, ChainUnavailable, Fate, Lifetime, Outcome
from accounts.chain.local import LocalChain
from accounts.collection.draws import draw_pets
from accounts.models import OwnedPet, User
from accounts.wallets.balances import refresh_balance
from accounts.wallets.networks import LOCAL
from pets.models import Pet
from shop import problems
from shop.models import Purchase
from shop.odds import band_of

logger = logging.getLogger(__name__)


@contextmanager
def _in_english() -> Iterator[None]:
    """A purchase's problem is stored in English, whoever happens to settle it."""
    with translation.override(settings.LANGUAGE_CODE):
        yield


def settle_pending() -> None:
    for purchase in list(Purchase.objects.pending().filter(network_tag=LOCAL.tag)):
        settle(purchase)
    if waiting := list(Purchase.objects.pending().exclude(network_tag=LOCAL.tag).order_by("created_at")):
        chain = current_chain()
        try:
            chain.network()  # one timeout for a dead node, not one for each purchase
        except ChainUnavailable as problem:
            logger.warning("Purchases still pending: %d. %s", len(waiting), problem)
            return
        for purchase in waiting:
            settle(purchase, chain)


@_in_english()
def settle(purchase: Purchase, chain: Chain | None = None) -> Purchase:
    """End the purchase if the chain has decided. If the chain has not seen the payment, send it again."""
    if not purchase.is_pending:
        return purchase
    chain = chain or (LocalChain() if purchase.network.is_local else current_chain())
    try:
        # Another network would find no such signature, and call a paid purchase expired.
        if chain.network() != purchase.network:
            return _note(purchase, problems.NOT_CONNECTED % {"network": purchase.network.name})
        outcome = _outcome(chain, purchase)
    except ChainUnavailable as problem:
        return _note(purchase, str(problem))
    if outcome.fate is Fate.UNSEEN:
        return send_and_check(chain, purchase)
    return _apply(chain, purchase, outcome)


@_in_english()
def send_and_check(chain: Chain, purchase: Purchase) -> Purchase:
    try:
        chain.send(bytes(purchase.signed_transaction))
        outcome = _outcome(chain, purchase)
    except ChainUnavailable as problem:
        # Even a node's refusal ends nothing: an earlier copy of these bytes may still be on its way.
        return _note(purchase, str(problem))
    return _apply(chain, purchase, outcome)


def _outcome(chain: Chain, purchase: Purchase) -> Outcome:
    lifetime = Lifetime(purchase.first_slot, purchase.last_valid_height)
    return chain.outcome(Signature.from_string(purchase.signature), lifetime, purchase.wallet.pubkey)


def _apply(chain: Chain, purchase: Purchase, outcome: Outcome) -> Purchase:
    if outcome.fate in (Fate.UNSEEN, Fate.PROCESSING):
        return _note(purchase, "")
    purchase = _end(purchase, outcome)
    if not purchase.network.is_local:
        with suppress(ChainUnavailable):
            refresh_balance(chain, purchase.wallet)
    return purchase


def _note(purchase: Purchase, problem: str) -> Purchase:
    if problem != purchase.problem:
        Purchase.objects.pending().filter(pk=purchase.pk).update(problem=problem)
    purchase.refresh_from_db()
    return purchase


@transaction.atomic
def _end(purchase: Purchase, outcome: Outcome) -> Purchase:
    # The account is locked before the purchase, in the order that deleting it takes them.
    owner_id = purchase.wallet.owner_id
    has_owner = owner_id is not None and User.objects.lock(owner_id)
    purchase = Purchase.objects.select_for_update().get(pk=purchase.pk)
    if not purchase.is_pending:
        return purchase
    if outcome.fate is Fate.CONFIRMED:
        purchase.status, purchase.problem = Purchase.Status.CONFIRMED, ""
        _mint(purchase, owner_id if has_owner else None)
    elif outcome.fate is Fate.FAILED:
        purchase.status = Purchase.Status.FAILED
        purchase.problem = problems.FAILED % {"reason": outcome.error}
    else:
        purchase.status, purchase.problem = Purchase.Status.FAILED, problems.EXPIRED
    purchase.fee, purchase.ended_at = outcome.fee, timezone.now()
    purchase.save()
    logger.info(
        "Purchase %s %s on %s: %s", purchase.pk, purchase.status, purchase.network_tag, purchase.signature
    )
    return purchase


def _mint(purchase: Purchase, owner_id: int | None) -> None:
    purchase.rarity = band_of(purchase.roll).rarity
    if not purchase.pet.is_public:
        # With nothing else to draw, the buyer holds the pet that left until the catalogue can replace it.
        [purchase.pet] = draw_pets(Pet.objects.drawable(), 1) or [purchase.pet]
    if owner_id is not None:
        purchase.copy = OwnedPet.objects.create(
            owner_id=owner_id, pet=purchase.pet, rarity=purchase.rarity, origin=OwnedPet.Origin.SHOP
        )
