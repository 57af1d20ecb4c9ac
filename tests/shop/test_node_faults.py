"""Purchases over HTTP against a node that misbehaves."""

import json

import pytest

from accounts.chain import rpc as rpc_chain
from accounts.chain.interface import ChainUnavailable
from accounts.chain.transfers import FEE
from accounts.wallets.lamports import SOL
from foundation.errors import Refusal
from shop.models import Purchase
from shop.odds import PRICE
from shop.settling import settle, settle_pending
from tests.shop.shopping import buy_one
from tests.shop.solana_node import BLOCKHASH_LIFETIME, MAINNET_GENESIS

pytestmark = pytest.mark.payment_faults


def rpc_reply(**body):
    return json.dumps({"jsonrpc": "2.0", "id": 0, **body}).encode()


BAD_ANSWERS = {
    "429": 429,
    "500": 500,
    "503": 503,
    "html": b"<html>Gateway",
    "not-utf-8": b"\xff\xfe",
    "a-list": b"[]",
    "deep": b"[" * 100_000,
    "null-result": rpc_reply(result=None),
    "error-as-text": rpc_reply(error="no"),
    "error-without-data": rpc_reply(error={"code": -32002, "message": "Transaction simulation failed"}),
    "node-behind": rpc_reply(error={"code": -32005, "message": "Node is behind\0", "data": {}}),
}


def test_after_a_timeout_before_the_transfer_lands_the_same_bytes_are_sent_again(rpc, rpc_buyer):
    rpc.node.faults["sendTransaction"].append("hang")
    purchase = buy_one(rpc_buyer)
    assert purchase.is_pending
    assert "did not answer in time" in purchase.problem
    assert rpc.payments() == set()
    assert rpc.settle_and_audit() == 1
    assert rpc.cluster.received == [bytes(purchase.signed_transaction)]


def test_a_timeout_after_the_transfer_lands_gives_the_pet_even_long_after_expiry(rpc, rpc_buyer):
    rpc.node.faults["sendTransaction"].append("hang after")
    assert buy_one(rpc_buyer).is_pending
    assert rpc.balance(rpc.treasury) == PRICE
    rpc.expire_blockhashes()
    assert rpc.settle_and_audit() == 1
    assert len(rpc.cluster.received) == 1


@pytest.mark.parametrize("answer", BAD_ANSWERS.values(), ids=BAD_ANSWERS)
def test_a_bad_answer_leaves_a_purchase_pending_at_every_later_step(rpc, rpc_buyer, answer):
    rpc.node.faults["sendTransaction"].append(answer)
    purchase = buy_one(rpc_buyer)
    for method in ("getGenesisHash", "getEpochInfo", "getSignatureStatuses", "sendTransaction"):
        rpc.node.faults[method].append(answer)
        purchase = settle(purchase)
        assert purchase.is_pending
        assert purchase.problem.startswith("The Solana node")
    assert rpc.settle_and_audit() == 1


@pytest.mark.parametrize("fault", [429, 502, "hang"])
@pytest.mark.parametrize(
    "method", ["getGenesisHash", "getLatestBlockhash", "getBalance", "getMinimumBalanceForRentExemption"]
)
def test_a_bad_answer_before_anything_is_stored_charges_nothing(rpc, rpc_buyer, method, fault):
    rpc.node.faults[method].append(fault)
    with pytest.raises(ChainUnavailable):
        buy_one(rpc_buyer)
    assert rpc.cluster.received == []
    assert rpc.settle_and_audit() == 0


def test_a_status_that_stays_null_for_a_while_is_not_a_failure(rpc, rpc_buyer):
    rpc.cluster.lands_at_once = False
    purchase = buy_one(rpc_buyer)
    for _ in range(3):
        rpc.cluster.height += 40
        assert settle(purchase).is_pending
    assert rpc.cluster.received == [bytes(purchase.signed_transaction)] * 4
    rpc.cluster.land()
    assert rpc.settle_and_audit() == 1


def test_a_transfer_that_never_lands_fails_only_once_its_expiry_is_final(rpc, rpc_buyer):
    rpc.cluster.lands_at_once = False
    purchase = buy_one(rpc_buyer)
    rpc.cluster.height += BLOCKHASH_LIFETIME + 1
    assert settle(purchase).is_pending
    rpc.expire_blockhashes()
    purchase = settle(purchase)
    assert (purchase.status, purchase.charged) == ("failed", 0)
    rpc.cluster.land()
    assert rpc.settle_and_audit() == 0


@pytest.mark.parametrize("during", ["getEpochInfo", "getSignatureStatuses"])
def test_a_transfer_that_lands_in_its_last_block_while_being_checked_is_honoured(rpc, rpc_buyer, during):
    rpc.cluster.lands_at_once = False
    purchase = buy_one(rpc_buyer)
    rpc.cluster.height = purchase.last_valid_height
    rpc.node.faults[during].append(lambda: (rpc.cluster.land(), rpc.expire_blockhashes()))
    assert settle(purchase).is_confirmed
    assert rpc.settle_and_audit() == 1


def test_a_null_status_from_a_node_that_is_behind_proves_nothing(rpc, rpc_buyer):
    rpc.cluster.search_lag = 500
    purchase = buy_one(rpc_buyer)
    rpc.expire_blockhashes()
    assert settle(purchase).is_pending
    rpc.cluster.search_lag = 0
    assert rpc.settle_and_audit() == 1


def test_a_null_status_from_a_node_that_has_pruned_its_ledger_proves_nothing(rpc, rpc_buyer):
    rpc.node.faults["sendTransaction"].append("hang after")
    purchase = buy_one(rpc_buyer)
    rpc.expire_blockhashes()
    rpc.cluster.first_available_slot = rpc.cluster.slot - 100
    purchase = settle(purchase)
    assert purchase.is_pending
    assert "does not reach back" in purchase.problem
    rpc.cluster.first_available_slot = 0
    assert rpc.settle_and_audit() == 1


def paid_but_unsettled(rpc, buyer):
    rpc.node.faults["getEpochInfo"].append(503)
    purchase = buy_one(buyer)
    assert purchase.is_pending
    assert rpc.balance(rpc.treasury) == PRICE
    rpc.expire_blockhashes()
    return purchase


def say_null_once(rpc):
    null = rpc_reply(result={"context": {"slot": rpc.cluster.slot}, "value": [None]})
    rpc.node.faults["getSignatureStatuses"].append(null)


@pytest.mark.parametrize("later_transfers", [0, 2, 7])
def test_one_null_status_does_not_expire_a_payment_that_is_in_the_payers_history(
    rpc, rpc_buyer, monkeypatch, later_transfers
):
    monkeypatch.setattr(rpc_chain, "CROSS_CHECK_PAGE_SIZE", 2)
    purchase = paid_but_unsettled(rpc, rpc_buyer)
    for _ in range(later_transfers):
        rpc.cluster.request_airdrop(rpc_buyer.wallet.address, SOL)
        rpc.funded += SOL
    say_null_once(rpc)
    assert settle(purchase).is_confirmed
    assert rpc.settle_and_audit() == 1


def test_a_history_too_long_to_search_leaves_the_purchase_pending(rpc, rpc_buyer, monkeypatch):
    monkeypatch.setattr(rpc_chain, "CROSS_CHECK_PAGE_SIZE", 1)
    purchase = paid_but_unsettled(rpc, rpc_buyer)
    for _ in range(rpc_chain.CROSS_CHECK_PAGES):
        rpc.cluster.request_airdrop(rpc_buyer.wallet.address, SOL)
    say_null_once(rpc)
    purchase = settle(purchase)
    assert purchase.is_pending
    assert "too long" in purchase.problem


def test_a_paid_purchase_waits_out_an_outage_of_the_nodes_archive(rpc, rpc_buyer):
    purchase = paid_but_unsettled(rpc, rpc_buyer)
    rpc.cluster.is_archive_down = True
    purchase = settle(purchase)
    assert purchase.is_pending
    assert "long-term storage" in purchase.problem
    rpc.cluster.is_archive_down = False
    assert rpc.settle_and_audit() == 1


def test_one_null_status_does_not_hide_the_fee_of_a_failed_transfer(rpc, rpc_buyer):
    rpc.cluster.lands_at_once = False
    purchase = buy_one(rpc_buyer)
    rpc.fund(rpc_buyer, PRICE // 2)
    rpc.cluster.land()
    rpc.expire_blockhashes()
    say_null_once(rpc)
    purchase = settle(purchase)
    assert (purchase.status, purchase.charged) == ("failed", FEE)
    assert rpc.settle_and_audit() == 0


def test_a_transfer_that_is_only_processed_neither_mints_nor_expires(rpc, rpc_buyer):
    rpc.cluster.commitment = "processed"
    purchase = buy_one(rpc_buyer)
    rpc.expire_blockhashes()
    assert settle(purchase).is_pending
    rpc.cluster.commitment = "confirmed"
    assert rpc.settle_and_audit() == 1


def test_a_transfer_that_passes_preflight_and_fails_on_chain_costs_only_the_fee(rpc, rpc_buyer):
    rpc.cluster.lands_at_once = False
    purchase = buy_one(rpc_buyer)
    rpc.fund(rpc_buyer, PRICE // 2)
    rpc.cluster.land()
    purchase = settle(purchase)
    assert (purchase.status, purchase.charged) == ("failed", FEE)
    assert "held too little" in purchase.problem
    assert rpc.settle_and_audit() == 0


def test_a_transfer_that_preflight_refused_can_still_land_before_it_expires(rpc, rpc_buyer):
    rpc.node.faults["sendTransaction"].append(lambda: rpc.set_balance(rpc_buyer.wallet.address, PRICE // 2))
    assert "simulation failed" in buy_one(rpc_buyer).problem
    rpc.set_balance(rpc_buyer.wallet.address, SOL)
    assert rpc.settle_and_audit() == 1


def test_money_for_an_unsettled_purchase_is_set_aside(rpc, rpc_buyer):
    rpc.fund(rpc_buyer, PRICE * 3 // 2)
    rpc.cluster.lands_at_once = False
    buy_one(rpc_buyer)
    with pytest.raises(Refusal, match="still settling"):
        buy_one(rpc_buyer)
    rpc.cluster.land()
    assert rpc.settle_and_audit() == 1


def test_a_purchase_is_never_judged_by_another_network(rpc, rpc_buyer, settings):
    rpc.node.faults["sendTransaction"].append("hang after")
    buy_one(rpc_buyer)
    rpc.expire_blockhashes()
    settings.SOLANA_RPC_URL = ""
    settle_pending()
    assert "not connected to Solana devnet" in Purchase.objects.pending().get().problem
    settings.SOLANA_RPC_URL = rpc.node.url
    assert rpc.settle_and_audit() == 1


def test_a_dead_node_costs_the_periodic_task_one_call(rpc, rpc_buyer, caplog):
    rpc.cluster.lands_at_once = False
    for _ in range(3):
        buy_one(rpc_buyer)
    rpc.node.calls.clear()
    rpc.node.faults["getGenesisHash"].append(503)
    settle_pending()
    assert rpc.node.calls == ["getGenesisHash"]
    assert "still pending: 3" in caplog.text
    rpc.cluster.land()
    assert rpc.settle_and_audit() == 3


def test_mainnet_needs_the_opt_in(rpc, rpc_buyer, settings):
    rpc.cluster.genesis = MAINNET_GENESIS
    with pytest.raises(ChainUnavailable, match="SOLANA_ALLOW_MAINNET"):
        buy_one(rpc_buyer)
    assert rpc.cluster.received == []
    settings.SOLANA_ALLOW_MAINNET = True
    assert buy_one(rpc_buyer).network_tag == "mainnet"
    assert rpc.settle_and_audit() == 1
