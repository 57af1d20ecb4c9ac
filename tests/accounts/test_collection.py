from functools import partial

import pytest
from django.test import Client

from accounts.chain.local import LocalChain
from accounts.collection.fighters import choose_fighter, fighter_of
from accounts.collection.replacements import replace_copies_of
from accounts.models import User, Wallet
from accounts.wallets.lamports import SOL
from foundation.errors import Refusal
from harness.factories import PASSWORD, give_pet, make_pet
from pets.models import Pet
from tests.accounts.racing import all_at_once


def take_down(pet):
    Pet.objects.filter(pk=pet.pk).update(status=Pet.Status.TAKEN_DOWN)


@pytest.fixture
def owner(client, alice):
    give_pet(alice, make_pet("bolt", speed=90))
    give_pet(alice, make_pet("anvil", power=60), rarity="rare")
    give_pet(alice, make_pet("crown"), rarity="legendary")
    give_pet(alice, make_pet("dozer", power=99))
    give_pet(alice, make_pet("egg"))
    client.force_login(alice)
    return alice


@pytest.mark.django_db(transaction=True)
def test_ten_first_sign_ins_at_once_give_one_wallet_one_sol_and_five_pets(alice):
    for _ in range(30):
        make_pet()
    credentials = {"login": alice.email, "password": PASSWORD}
    jobs = [partial(Client(REMOTE_ADDR=f"192.0.2.{n}").force_login, User.objects.get()) for n in range(9)]
    all_at_once([*jobs, partial(Client().post, "/auth", credentials)])
    assert alice.collection.count() == alice.collection.values("pet").distinct().count() == 5
    assert LocalChain().balance(Wallet.objects.get().pubkey) == SOL


def test_starters_that_a_small_catalogue_could_not_supply_can_be_claimed(client, alice):
    make_pet(), make_pet(), make_pet(status=Pet.Status.PENDING_REVIEW), make_pet(listed=False)
    client.force_login(alice)
    assert "You are owed 3 pets" in client.get("/collection").text
    assert "no new pet for you yet" in client.post("/collection/claim", follow=True).text
    for _ in range(9):
        make_pet()
    assert "3 pets joined" in client.post("/collection/claim", follow=True).text
    assert "owed" not in client.post("/collection/claim", follow=True).text
    assert alice.collection.count() == alice.collection.values("pet").distinct().count() == 5


def test_asking_for_a_fighter_gives_the_starters_that_are_owed(alice):
    assert fighter_of(alice) is None
    pet = make_pet()
    assert fighter_of(alice).pet == pet


def test_the_fighter_is_the_best_pet_until_one_is_chosen_and_again_if_that_one_leaves(client, owner):
    assert fighter_of(owner).pet.slug == "crown"
    egg = owner.collection.get(pet__slug="egg")
    assert client.post("/collection/fighter", {"pet": egg.pk, "next": "/play"}).url == "/play"
    assert fighter_of(owner) == egg
    Pet.objects.filter(slug="egg").update(status=Pet.Status.PENDING_REVIEW)
    assert fighter_of(owner).pet.slug == "crown"
    assert "with the moderators" in client.get("/collection").text
    with pytest.raises(Refusal, match="cannot fight"):
        choose_fighter(owner, egg.pk)


def test_only_your_own_pet_can_be_chosen(client, owner, bob):
    choose = partial(client.post, "/collection/fighter")
    assert choose({"pet": give_pet(bob).pk}).status_code == 403
    assert {choose({"pet": bad}).status_code for bad in ("", "x", "9" * 30, "-1")} == {400}
    assert choose({"pet": owner.collection.first().pk, "next": "//example.com"}).url == "/collection"


@pytest.mark.parametrize(
    ("query", "slugs"),
    [
        ("", "egg dozer crown anvil bolt"),
        ("sort=name", "anvil bolt crown dozer egg"),
        ("sort=strongest", "crown dozer bolt anvil egg"),
        ("sort=rarest", "crown anvil dozer bolt egg"),
        ("sort=power", "dozer crown anvil egg bolt"),
        ("rarity=rare", "anvil"),
        ("q=O&sort=name&rarity=common", "bolt dozer"),
        ("q=%25", ""),
        ("sort=x&rarity=y&page=z&q=%00", "egg dozer crown anvil bolt"),
    ],
)
def test_the_collection_sorts_and_filters_by_boosted_stats(client, owner, query, slugs):
    assert [owned.pet.slug for owned in client.get(f"/collection?{query}").context["page"]] == slugs.split()


def test_a_card_shows_the_rarity_in_words_and_the_base_beside_the_boosted_stat(client, owner):
    page = client.get("/collection?rarity=rare").text
    assert "rare +5" in page
    assert "65<small> 60+5</small>" in page


def test_a_replacement_keeps_its_rarity_and_is_a_pet_that_the_owner_lacks(owner, bob):
    crown, fresh = Pet.objects.get(slug="crown"), make_pet("fresh")
    give_pet(bob, crown, rarity="epic")
    take_down(crown)
    assert replace_copies_of(crown) == 2
    assert owner.collection.get(rarity="legendary").pet == fresh
    assert bob.collection.playable().get().rarity == "epic"


def test_a_replacement_waits_for_a_catalogue_that_can_supply_it(alice):
    copy = give_pet(alice, rarity="epic")
    take_down(copy.pet)
    assert replace_copies_of(copy.pet) == 0
    make_pet()
    assert fighter_of(alice) == copy
