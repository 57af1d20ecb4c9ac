from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts.collection.replacements import replace_copies_of
from accounts.models import User
from pets.models import Pet
from shop import odds
from shop.models import Purchase
from tests.shop.shopping import buy_form, buy_one


@pytest.fixture
def shopper(client, alice, pets):
    client.force_login(alice)
    return client


def test_a_stranger_sees_the_price_and_odds_and_must_sign_in_to_buy(client, pets):
    page = client.get("/shop").text
    assert all(text in page for text in ("0.05", "60%", "25%", "12%", "3%", "+18", "Play money"))
    assert client.post("/shop").url == "/auth?next=/shop"


def test_a_purchase_ends_at_a_receipt_that_proves_its_rarity(shopper, alice):
    form = buy_form(shopper)
    page = shopper.post("/shop", form, follow=True).text
    purchase = Purchase.objects.get()
    assert odds.hash_of(purchase.seed) == form["seed_hash"]
    assert purchase.copy.rarity == odds.band_of(odds.roll(purchase.seed, "lucky")).rarity
    assert purchase.copy.owner == alice
    shown = (purchase.signature, purchase.seed, purchase.pet.name, "not which pet", "0.050005 play SOL")
    assert all(text in page for text in shown)
    assert str(purchase.pk).encode() in bytes(purchase.signed_transaction)


def test_every_form_has_its_own_seed_and_is_not_cached(shopper):
    assert buy_form(shopper)["seed_hash"] != buy_form(shopper)["seed_hash"]
    assert "no-store" in shopper.get("/shop")["Cache-Control"]


def test_a_form_sent_again_much_later_says_so(shopper):
    form = buy_form(shopper)
    shopper.post("/shop", form)
    Purchase.objects.update(created_at=timezone.now() - timedelta(minutes=5))
    assert "not charged again" in shopper.post("/shop", form, follow=True).text


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"nonce": "x" * 65}, "at most 64"),
        ({"nonce": "a\nb"}, "line breaks"),
        ({"nonce": "a\0b"}, "Null"),
        ({"ticket": ""}, "incomplete"),
        ({"ticket": "another"}, "out of date"),
        ({"seed_hash": "0" * 64}, "out of date"),
    ],
)
def test_a_bad_form_says_why_and_charges_nothing(shopper, change, why):
    answer = shopper.post("/shop", buy_form(shopper, **change))
    assert why in answer.text
    assert "Nothing was charged" in answer.text
    assert not Purchase.objects.exists()


def test_a_nonce_stays_text_on_the_receipt(shopper):
    page = shopper.post("/shop", buy_form(shopper, nonce="<script>x</script>"), follow=True).text
    assert "&lt;script&gt;x" in page
    assert "<script>x" not in page


def test_a_form_and_a_receipt_belong_to_one_account(shopper, bob):
    other = Client()
    other.force_login(bob)
    form = buy_form(shopper)
    receipt = shopper.post("/shop", form).url.removesuffix("?reveal")
    assert other.post("/shop", form).status_code == 409
    assert other.get(receipt).status_code == other.post(f"{receipt}/check").status_code == 404


def test_a_form_that_offered_play_money_cannot_spend_on_a_cluster(shopper, alice, request):
    form = buy_form(shopper)
    request.getfixturevalue("rpc").fund(alice, 10**9)
    assert shopper.post("/shop", form).status_code == 409


def test_a_pending_purchase_shows_neither_seed_nor_pet_to_buyer_or_staff(rpc, rpc_buyer, client):
    rpc.cluster.lands_at_once = False
    purchase = buy_one(rpc_buyer)
    User.objects.update(is_staff=True, is_superuser=True)
    client.force_login(rpc_buyer)
    url = purchase.get_absolute_url()
    assert purchase.pet.name not in client.get(url).text
    for page in (url, f"/admin/shop/purchase/{purchase.pk}/change/"):
        text = client.get(page).text
        assert purchase.seed_hash in text
        assert purchase.seed not in text
    assert client.post(f"{url}/check", headers={"Accept": "application/json"}).json()["status"] == "pending"
    rpc.cluster.land()
    assert purchase.seed in client.post(f"{url}/check", follow=True).text


def test_a_failed_purchase_reveals_its_seed_and_cannot_be_bought_again(rpc, rpc_buyer, client):
    client.force_login(rpc_buyer)
    rpc.cluster.lands_at_once = False
    form = buy_form(client)
    client.post("/shop", form)
    rpc.expire_blockhashes()
    page = client.post("/shop", form, follow=True).text
    assert "Nothing was charged" in page
    assert Purchase.objects.get().seed in page


def test_a_receipt_tells_of_a_replacement_and_hides_the_pet_that_was_taken_down(shopper, alice):
    purchase = buy_one(alice)
    Pet.objects.filter(pk=purchase.pet_id).update(status=Pet.Status.TAKEN_DOWN, name="Stolen art")
    assert "Stolen art" not in shopper.get(purchase.get_absolute_url()).text
    replace_copies_of(purchase.pet)
    page = shopper.get(purchase.get_absolute_url()).text
    assert "is its replacement" in page
    assert "Stolen art" not in page
    assert Purchase.objects.get().pet.name == "Stolen art"
    assert "as a replacement" in shopper.get("/collection").text


def test_the_admin_shows_purchases_and_the_treasury_and_changes_nothing(shopper, alice):
    purchase = buy_one(alice)
    User.objects.update(is_staff=True)
    pages = ["/admin/shop/treasury/", "/admin/shop/purchase/", "/admin/accounts/wallet/"]
    assert {shopper.get(page).status_code for page in pages} == {403}
    User.objects.update(is_superuser=True)
    assert shopper.get(pages[0]).text.count("0.05 play SOL") == 2
    assert "0.050005 play SOL" in shopper.get(pages[1]).text
    for base, pk in ((pages[1], purchase.pk), (pages[2], purchase.wallet_id)):
        for action in ("add/", f"{pk}/change/", f"{pk}/delete/"):
            assert shopper.post(base + action, {"post": "yes"}).status_code == 403


@pytest.mark.parametrize(
    ("page", "status"),
    [
        ("accounts/wallet/?sealed_secret__startswith=v1", 400),
        ("shop/purchase/?seed__startswith=a", 400),
        ("shop/purchase/?status__exact=pending&network_tag=local&rarity__exact=rare&q=alice", 200),
    ],
)
def test_the_admins_filters_cannot_spell_out_a_secret(shopper, page, status):
    User.objects.update(is_staff=True, is_superuser=True)
    assert shopper.get(f"/admin/{page}").status_code == status
