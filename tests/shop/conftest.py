import json

import pytest
from solders.pubkey import Pubkey

from accounts.chain import jsonrpc
from accounts.wallets.lamports import SOL
from harness.factories import make_pet
from harness.waiting import wait_for
from tests.shop.ledgers import LocalLedger, RpcLedger
from tests.shop.solana_node import SolanaNode


@pytest.fixture
def node(settings, monkeypatch):
    """Puts the site on the `rpc` back end."""
    real_post = jsonrpc._post

    def post(url, body):
        # Only a call that is told to hang gets a short timeout, so a busy machine cannot cause one.
        queue = node.faults[json.loads(body)["method"]]
        waiting = len(queue)
        hangs = waiting and queue[0] in ("hang", "hang after")
        monkeypatch.setattr(jsonrpc, "TIMEOUT_SECONDS", 0.3 if hangs else 60)
        try:
            return real_post(url, body)
        finally:
            if hangs:
                wait_for(lambda: len(queue) < waiting, "the node to take the call")

    with SolanaNode() as node:
        settings.SOLANA_RPC_URL, settings.SOLANA_TREASURY_ADDRESS = node.url, str(Pubkey.new_unique())
        monkeypatch.setattr(jsonrpc, "_post", post)
        yield node


@pytest.fixture
def rpc(db, node, settings):
    return RpcLedger(node, settings.SOLANA_TREASURY_ADDRESS)


@pytest.fixture
def local(db, monkeypatch):
    return LocalLedger(monkeypatch)


@pytest.fixture(params=["local", "rpc"])
def ledger(request, db):
    return request.getfixturevalue(request.param)


@pytest.fixture
def pets(db):
    return [make_pet() for _ in range(6)]


@pytest.fixture
def buyer(ledger, pets, alice):
    ledger.fund(alice, SOL)
    return alice


@pytest.fixture
def rpc_buyer(rpc, pets, alice):
    rpc.fund(alice, SOL)
    return alice
