"""What can go wrong on either back end."""

from contextlib import suppress
from functools import partial
from itertools import count

import pytest
from django.db import connection
from django.test import Client

from accounts.chain import jsonrpc
from accounts.chain.transfers import FEE
from accounts.closing import delete_account
from accounts.collection.replacements import give_what_is_owed
from accounts.models import User
from accounts.wallets.lamports import SOL
from foundation.errors import Refusal
from harness.factories import make_pet
from pets.models import Pet
from shop import buying
from shop.buying import COST, buy
from shop.models import Purchase
from shop.odds import PRICE
from shop.offers import new_offer
from shop.settling import settle_pending
from tests.accounts.racing import all_at_once
from tests.shop.shopping import before_sending, buy_form, buy_one

pytestmark = pytest.mark.payment_faults
with_real_commits = pytest.mark.django_db(transaction=True)
RENT_MINIMUM = 890_880


class Crash(BaseException):
    pass


class Fuse:
    """The process dies after `steps` steps. A step is an SQL statement, a request to the node, or its reply."""

    def __init__(self):
        self.steps = None

    def burn(self):
        if self.steps is not None:
            self.steps -= 1
            if self.steps < 0:
                raise Crash

    def around_sql(self, execute, sql, *arguments):
        if "SAVEPOINT" not in sql:
            self.burn()
        return execute(sql, *arguments)

    def around_post(self, post, url, body):
        assert not connection.in_atomic_block, "A transaction is open across a network call"
        if "pool" in connection.settings_dict["OPTIONS"]:
            assert connection.connection is None, "A pooled connection is held across a network call"
        self.burn()
        reply = post(url, body)
        self.burn()
        return reply


@with_real_commits
@pytest.mark.parametrize("recovery", ["the task", "the buyer", "too late"])
def test_a_crash_between_any_two_steps_loses_and_doubles_nothing(ledger, buyer, monkeypatch, recovery):
    fuse, left_behind, bought = Fuse(), set(), 0
    monkeypatch.setattr(jsonrpc, "_post", partial(fuse.around_post, jsonrpc._post))
    ledger.fund(buyer, 100 * SOL)
    for steps in count():
        offer, fuse.steps = new_offer(buyer), steps
        with suppress(Crash), connection.execute_wrapper(fuse.around_sql):
            buy(buyer, offer, "n")
        survived, fuse.steps = fuse.steps >= 0, None
        stored = Purchase.objects.filter(seed_hash=offer.seed_hash).first()
        was_paid = stored is not None and stored.signature in ledger.payments()
        left_behind.add((stored and stored.status, was_paid))
        if recovery == "the buyer":
            buy(buyer, offer, "n")
        elif recovery == "too late":
            ledger.expire_blockhashes()
        bought += {"the task": stored is not None, "the buyer": True, "too late": was_paid}[recovery]
        assert ledger.settle_and_audit() == bought, f"after {steps} steps"
        if survived:
            break
    assert left_behind == {(None, False), ("pending", False), ("pending", True), ("confirmed", True)}


def test_a_repeated_post_buys_once_and_keeps_its_first_nonce(ledger, buyer, client):
    client.force_login(buyer)
    form = buy_form(client)
    assert client.post("/shop", form).url == client.post("/shop", form | {"nonce": "better"}).url
    assert Purchase.objects.get().nonce == "lucky"
    assert ledger.settle_and_audit() == 1


@with_real_commits
def test_one_form_posted_eight_times_at_once_buys_once(ledger, buyer):
    ledger.fund(buyer, COST)
    clients = [Client() for _ in range(8)]
    for client in clients:
        client.force_login(buyer)
    form = buy_form(clients[0])
    answers = all_at_once([partial(client.post, "/shop", form) for client in clients])
    assert len({answer.url for answer in answers}) == 1
    assert ledger.settle_and_audit() == 1


@with_real_commits
@pytest.mark.parametrize("spare", [0, PRICE // 2])
def test_twenty_purchases_at_once_with_money_for_three_buy_three(ledger, buyer, spare):
    ledger.fund(buyer, 3 * COST + spare)
    results = all_at_once([partial(buy_one, User.objects.get(pk=buyer.pk)) for _ in range(20)])
    assert sum(isinstance(result, Refusal) for result in results) == 17
    assert ledger.settle_and_audit() == 3
    assert ledger.balance(buyer.wallet.address) == spare


@with_real_commits
def test_many_workers_settling_one_purchase_mint_once(ledger, buyer, monkeypatch):
    monkeypatch.setattr(buying, "send_and_check", lambda chain, purchase: purchase)
    assert buy_one(buyer).is_pending
    all_at_once([settle_pending] * 8)
    assert ledger.settle_and_audit() == 1


@pytest.mark.parametrize(
    ("balance", "why"),
    [
        (0, "you have 0"),
        (COST - 1, "you have 0.050004999"),
        (COST + 1, "Add 0.000890879"),
        (COST + RENT_MINIMUM - 1, "Add 0.000000001"),
    ],
)
def test_too_little_or_a_remainder_under_the_rent_minimum_charges_nothing(ledger, buyer, balance, why):
    ledger.fund(buyer, balance)
    with pytest.raises(Refusal, match=why):
        buy_one(buyer)
    assert not Purchase.objects.exists()
    assert ledger.settle_and_audit() == 0


@pytest.mark.parametrize("remainder", [0, RENT_MINIMUM])
def test_a_wallet_may_end_empty_or_at_the_rent_minimum(ledger, buyer, remainder):
    ledger.fund(buyer, COST + remainder)
    assert buy_one(buyer).is_confirmed
    assert ledger.balance(buyer.wallet.address) == remainder
    assert ledger.settle_and_audit() == 1


def test_the_first_payment_opens_an_empty_treasury(ledger, buyer):
    assert ledger.balance(ledger.treasury) == 0
    assert buy_one(buyer).charged == COST
    assert ledger.settle_and_audit() == 1


def test_an_empty_treasury_that_the_price_cannot_open_charges_nothing(rpc, rpc_buyer):
    rpc.cluster.get_minimum_balance_for_rent_exemption = lambda *arguments: PRICE + 1
    with pytest.raises(Refusal, match="treasury is empty"):
        buy_one(rpc_buyer)
    assert rpc.settle_and_audit() == 0


@pytest.mark.parametrize(
    ("balance", "fee", "why"),
    [(PRICE // 2, FEE, "too little"), (COST + 1, FEE, "rent-exempt"), (0, 0, "too little")],
)
def test_a_transfer_that_fails_on_the_local_chain_is_final(
    local, alice, pets, monkeypatch, balance, fee, why
):
    local.fund(alice, SOL)
    before_sending(monkeypatch, lambda: local.fund(alice, balance))
    purchase = buy_one(alice)
    assert (purchase.status, purchase.charged) == ("failed", fee)
    assert why in purchase.problem
    local.fund(alice, SOL)
    buying.current_chain().send(bytes(purchase.signed_transaction))
    assert local.settle_and_audit() == 0


def test_an_empty_catalogue_charges_nothing(ledger, buyer):
    Pet.objects.update(status=Pet.Status.TAKEN_DOWN)
    with pytest.raises(Refusal, match="no pets"):
        buy_one(buyer)
    assert ledger.settle_and_audit() == 0


def test_if_the_drawn_pet_leaves_mid_purchase_another_is_minted(ledger, buyer, monkeypatch):
    before_sending(
        monkeypatch, lambda: (Pet.objects.update(status=Pet.Status.TAKEN_DOWN), make_pet("newcomer"))
    )
    purchase = buy_one(buyer)
    assert purchase.pet.slug == purchase.copy.pet.slug == "newcomer"
    assert ledger.settle_and_audit() == 1


def test_if_the_catalogue_empties_mid_purchase_the_pet_is_replaced_when_it_can_be(ledger, buyer, monkeypatch):
    before_sending(monkeypatch, lambda: Pet.objects.update(status=Pet.Status.TAKEN_DOWN))
    purchase = buy_one(buyer)
    assert ledger.settle_and_audit() == 1
    make_pet("newcomer")
    give_what_is_owed(buyer)
    copy = buyer.collection.playable().get(origin="shop")
    assert (copy.pet.slug, copy.rarity) == ("newcomer", purchase.rarity)


def test_the_books_balance_when_the_buyer_is_deleted_mid_purchase(ledger, buyer, monkeypatch):
    buy_one(buyer)
    before_sending(monkeypatch, lambda: delete_account(User.objects.get(pk=buyer.pk)))
    assert buy_one(buyer).copy is None
    assert ledger.settle_and_audit() == 2


def test_a_second_click_that_is_refused_still_gets_the_receipt_of_the_first(ledger, buyer, monkeypatch):
    offer, open_wallet = new_offer(buyer), buying.open_wallet

    def after_the_first_click(user):
        monkeypatch.setattr(buying, "open_wallet", open_wallet)
        buy(user, offer, "n")
        Pet.objects.update(listed=False)
        return open_wallet(user)

    monkeypatch.setattr(buying, "open_wallet", after_the_first_click)
    assert buy(buyer, offer, "n").is_confirmed
    assert ledger.settle_and_audit() == 1
