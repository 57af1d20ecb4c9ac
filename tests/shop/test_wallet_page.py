import json
import re
from dataclasses import replace
from datetime import timedelta
from functools import partial
from itertools import chain

import pytest
from django.core.management import call_command
from django.core.management.base import SystemCheckError
from django.utils import timezone

from accounts.chain import current_chain
from accounts.chain.local import SUPPLY, LocalChain
from accounts.models import Grant, LocalAccount, LocalTransaction, Wallet
from accounts.onboarding import open_wallet
from accounts.wallets import faucet
from accounts.wallets.lamports import SOL
from harness.factories import make_pet, make_user
from harness.waiting import free_port
from pets.models import Pet
from shop import history
from shop.models import Purchase
from shop.views import wallet as views
from tests.accounts.pages import notices
from tests.accounts.racing import all_at_once
from tests.shop.shopping import buy_form, buy_one
from tests.shop.solana_node import MAINNET_GENESIS


def header(response):
    return response.text.split('class="header-balance"')[1].split("</a>")[0]


def test_a_new_wallet_shows_its_address_code_and_one_play_sol(client, alice, pets):
    client.force_login(alice)
    purchase = buy_one(alice)
    page = client.get("/wallet")
    shown = (alice.wallet.address, "data:image/svg+xml", "Play money", "0.949995", "Welcome gift")
    assert all(text in page.text for text in (*shown, purchase.signature, Grant.objects.get().signature))
    assert "<b>0.949</b> <small>play SOL" in header(page)


def test_the_faucet_pays_once_a_day_and_no_lamport_appears_from_nowhere(client, alice, monkeypatch):
    client.force_login(alice)
    assert "Added 0.25 play SOL" in client.post("/wallet/faucet", follow=True).text
    client.post("/wallet/faucet")
    assert LocalChain().balance(alice.wallet.pubkey) == SOL + SOL // 4
    tomorrow = timezone.now() + timedelta(days=1)
    monkeypatch.setattr(timezone, "now", lambda: tomorrow)
    client.post("/wallet/faucet")
    assert LocalChain().balance(alice.wallet.pubkey) == SOL + SOL // 2
    fees = sum(LocalTransaction.objects.values_list("fee", flat=True))
    assert sum(LocalAccount.objects.values_list("lamports", flat=True)) + fees == SUPPLY


@pytest.mark.django_db(transaction=True)
def test_ten_faucet_claims_at_once_pay_once(alice):
    wallet = open_wallet(alice)
    all_at_once([partial(faucet.claim_daily, LocalChain(), wallet)] * 10)
    assert LocalChain().balance(wallet.pubkey) == SOL + SOL // 4


def test_the_faucet_is_limited_for_many_accounts_at_one_address(rpc, client, monkeypatch):
    monkeypatch.setattr(views, "CLAIMS_BY_ADDRESS", replace(views.CLAIMS_BY_ADDRESS, allowed=3))
    for number in range(4):
        client.force_login(make_user(f"sock{number}"))
        client.post("/wallet/faucet")
    assert rpc.node.calls.count("requestAirdrop") == 3
    assert "Too many faucet requests from your network" in client.get("/wallet").text


def test_on_devnet_the_wallet_starts_empty_and_shows_airdrops_and_deposits(rpc, client, alice):
    client.force_login(alice)
    assert "Exactly 0 devnet SOL" in client.get("/wallet").text
    deposit = rpc.cluster.request_airdrop(alice.wallet.address, 2 * SOL)
    page = client.post("/wallet/faucet", follow=True)
    assert "<b>3</b> <small>devnet SOL" in header(page)
    assert f"https://explorer.solana.com/tx/{deposit}?cluster=devnet" in page.text
    assert page.text.count(f"<code>{Grant.objects.get().signature}") == 1


def test_a_refused_airdrop_can_be_tried_again_but_not_endlessly(rpc, client, alice):
    client.force_login(alice)
    rpc.node.faults["requestAirdrop"].extend([429] * 9)
    for _ in range(9):
        client.post("/wallet/faucet")
    assert rpc.node.calls.count("requestAirdrop") == 5
    assert not Grant.objects.exists()


DRY = {"code": 429, "message": "You've either reached your airdrop limit today or the faucet has run dry."}


@pytest.mark.parametrize("refusal", [429, json.dumps({"error": DRY}).encode()], ids=["http", "json"])
def test_a_capped_airdrop_says_why_and_where_else_to_get_test_sol(rpc, client, alice, refusal):
    client.force_login(alice)
    assert 'href="https://faucet.solana.com"' in client.get("/wallet").text
    rpc.node.faults["requestAirdrop"].append(refusal)
    [message] = notices(client.post("/wallet/faucet", follow=True))
    assert "this site has had its airdrops for today" in message
    assert "paste your address at https://faucet.solana.com" in message
    assert "busy" not in message


def test_a_429_to_any_other_call_is_still_a_busy_node(rpc, client, alice):
    client.force_login(alice)
    rpc.node.faults["getGenesisHash"].append(429)
    assert "node is busy" in notices(client.post("/wallet/faucet", follow=True))[0]


def test_both_taps_of_a_double_tap_on_the_faucet_get_one_success(ledger, client, alice):
    client.force_login(alice)
    client.get("/wallet")
    client.post("/wallet/faucet")
    page = client.post("/wallet/faucet", follow=True)
    assert page.text.count("notice success") == 1
    assert "notice error" not in page.text
    assert Grant.objects.exclude(occasion=Grant.WELCOME).count() == 1


def test_the_faucet_claims_no_success_for_an_earlier_or_unfinished_payout(client, alice):
    client.force_login(alice)
    client.post("/wallet/faucet")
    today = Grant.objects.exclude(occasion=Grant.WELCOME)
    for change in (
        {"granted_at": timezone.now() - timedelta(minutes=5)},
        {"granted_at": timezone.now(), "signature": ""},
    ):
        today.update(**change)
        page = client.post("/wallet/faucet", follow=True).text
        assert "notice success" not in page
        assert "The next comes at midnight UTC" in page


def test_the_history_pages_through_every_transfer_once(ledger, buyer, client, monkeypatch):
    monkeypatch.setattr(history, "LENGTH", 3)
    signatures = []
    for _ in range(4):
        signatures.append(buy_one(buyer).signature)
        signatures.append(str(current_chain().airdrop(buyer.wallet.pubkey, SOL + len(signatures))))
    client.force_login(buyer)
    pages = [client.get("/wallet")]
    while older := re.search(r'rel="next" href="(\?page=\d+)', pages[-1].text):
        pages.append(client.get(f"/wallet{older[1]}"))
    shown = [[entry.signature for entry in page.context["entries"]] for page in pages]
    assert list(map(len, shown)) == [3, 3, 2]
    assert sorted(chain.from_iterable(shown)) == sorted(signatures)
    for odd, number in {"0": 1, "x": 1, "9" * 30: 1, "999": 3}.items():
        page = client.get("/wallet", {"page": odd})
        assert (page.context["entries"].number, page.context.get("problem")) == (number, None)


@pytest.mark.parametrize("path", ["/wallet", "/shop/receipts"])
def test_a_purchases_row_names_its_pet_as_text_unless_the_pet_was_taken_down(client, alice, path):
    make_pet(name="<b>Mochi</b>")
    client.force_login(alice)
    rarity = buy_one(alice).rarity
    assert f"&lt;b&gt;Mochi&lt;/b&gt; ({rarity})" in client.get(path).text
    Pet.objects.update(status=Pet.Status.TAKEN_DOWN)
    page = client.get(path).text
    assert "Mochi" not in page
    assert f"{rarity.capitalize()} pet" in page


def test_mainnet_shows_no_address_without_the_opt_in_and_warns_with_it(rpc, client, alice, settings):
    rpc.cluster.genesis = MAINNET_GENESIS
    client.force_login(alice)
    page = client.get("/wallet").text
    assert "SOLANA_ALLOW_MAINNET" in page
    assert alice.wallet.address not in page
    settings.SOLANA_ALLOW_MAINNET = True
    page = client.get("/wallet").text
    assert "Deposits cannot be withdrawn" in page
    assert "Airdrop" not in page
    assert "real money" in client.get("/shop").text
    assert "no faucet" in client.post("/wallet/faucet", follow=True).text


def test_play_money_never_shows_on_a_cluster(client, alice, pets, request):
    client.force_login(alice)
    purchase = buy_one(alice)
    request.getfixturevalue("rpc")
    assert "0.9" not in header(client.get("/shop"))
    assert purchase.signature not in client.get("/wallet").text
    assert "play SOL" in client.get("/shop/receipts").text


def test_no_other_page_asks_the_node_and_the_wallet_survives_a_dead_one(rpc, rpc_buyer, client):
    purchase = buy_one(rpc_buyer)
    rpc.node.calls.clear()
    client.force_login(rpc_buyer)
    for path in ("/", "/shop", "/collection", "/account", "/shop/receipts", purchase.get_absolute_url()):
        assert "<b>0.949</b>" in header(client.get(path))
    assert rpc.node.calls == []
    rpc.node.faults["getGenesisHash"].append("hang")
    page = client.get("/wallet").text
    assert all(text in page for text in ("did not answer in time", "0.949995", purchase.signature))


def test_a_node_that_is_not_listening_is_named_without_its_url(rpc, client, alice, settings, caplog):
    settings.SOLANA_RPC_URL = f"http://127.0.0.1:{free_port()}/?api-key=hush-hush"
    client.force_login(alice)
    page = client.get("/wallet").text
    assert "cannot be reached" in page
    assert "hush-hush" not in page + caplog.text


def test_with_the_wrong_key_the_site_says_so_and_keeps_the_wallet(client, alice, pets, settings):
    before, right_keys = open_wallet(alice), settings.WALLET_ENCRYPTION_KEYS
    settings.WALLET_ENCRYPTION_KEYS = ["w" * 32]
    client.force_login(alice)
    assert "WALLET_ENCRYPTION_KEYS" in client.get("/wallet").text
    assert "WALLET_ENCRYPTION_KEYS" in client.post("/shop", buy_form(client)).text
    assert Wallet.objects.get().sealed_secret == before.sealed_secret
    assert not Purchase.objects.exists()
    settings.WALLET_ENCRYPTION_KEYS = right_keys
    assert buy_one(alice).is_confirmed


@pytest.mark.parametrize("address", ["", "not an address", "1111"])
def test_rpc_without_a_valid_treasury_refuses_to_start(settings, address):
    settings.SOLANA_RPC_URL, settings.SOLANA_TREASURY_ADDRESS = "http://127.0.0.1:1", address
    with pytest.raises(SystemCheckError, match="SOLANA_TREASURY_ADDRESS"):
        call_command("check")
