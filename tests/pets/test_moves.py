from collections import Counter
from importlib import import_module

import pytest
from django.apps import apps

from accounts.collection.starters import give_starters
from harness.factories import give_pet, make_pet, make_user
from pets.models import Pet
from pets.moves import MOVES, move_of
from tests.support.submitting import send_pet, signed_in

# Owners have chosen and bought pets for their moves, so these may never change.
VECTORS = {
    "猫": "fireball",
    "spike": "slam",
    "a": "hook",
    "batch": "blink",
    "mochi": "trap",
    "ping": "shell",
    "burndown": "ram",
    "quacktrace": "fountain",
}


def test_an_id_has_the_same_move_for_ever():
    assert {pet_id: move_of(pet_id) for pet_id in VECTORS} == VECTORS


def test_ids_that_differ_only_by_a_number_are_spread_evenly():
    counts = Counter(move_of(f"pet-{number}") for number in range(8000))
    assert counts.keys() == MOVES.keys()
    assert all(900 < count < 1100 for count in counts.values())


@pytest.mark.django_db
def test_a_mirrored_pet_has_the_move_of_its_id_on_the_feed_whatever_it_is_called_here():
    pet = make_pet("spike", source="mirror", upstream_id="mochi")
    assert pet.move == "trap"
    pet.slug, pet.name = "spike-retired", "Ping"
    pet.save()
    assert Pet.objects.get().move == "trap"


def test_a_publishers_pets_have_their_own_moves_and_keep_them_when_replaced(alice):
    mochi, spike = send_pet(alice, 0, "Mochi", license="MIT"), send_pet(alice, 1, "Spike", license="MIT")
    assert (mochi.move, spike.move) == ("trap", "slam")
    replaced = send_pet(alice, 2, "Ping", replacing=mochi, license="MIT")
    assert (replaced.name, replaced.move) == ("Ping", "trap")


@pytest.mark.django_db
def test_the_migration_gives_older_pets_their_moves():
    make_pet("spike", luck_seed="ping")
    make_pet("batch", source="mirror", upstream_id="mochi")
    Pet.objects.update(move="")
    import_module("pets.migrations.0004_signature_moves").deal_moves(apps, None)
    assert dict(Pet.objects.values_list("slug", "move")) == {"spike": "slam", "batch": "trap"}


@pytest.fixture
def pets(db):
    return [make_pet(slug) for slug in ("mochi", "sudo", "spike")]


def test_the_api_gives_the_move_and_filters_by_it(client, pets):
    found = client.get("/api/pets?move=trap").json()["pets"]
    assert {pet["id"]: pet["move"] for pet in found} == {"mochi": "trap", "sudo": "trap"}
    assert client.get("/api/pets?move=").json()["total"] == 3
    refused = client.get("/api/pets?move=punch")
    assert refused.status_code == 400
    assert "the moves are fireball, slam" in refused.json()["error"]


def test_the_catalogue_shows_the_move_and_filters_by_it(client, pets):
    page = client.get("/pets?move=slam")
    assert [pet.slug for pet in page.context["page"]] == ["spike"]
    assert 'data-move="slam"' in page.text
    assert '<option value="slam" selected>' in page.text
    assert len(client.get("/pets?move=punch").context["page"]) == 3


def test_a_pets_page_says_what_its_move_does_and_how_to_answer_it(client, pets):
    page = client.get("/pets/spike").text
    assert MOVES["slam"].effect in page
    assert MOVES["slam"].answer in page
    assert 'data-move-preview="slam"' in page


def test_a_collection_shows_moves_and_filters_by_them(alice, pets):
    for pet in pets:
        give_pet(alice, pet)
    page = signed_in(alice).get("/collection?move=slam")
    assert [owned.pet.slug for owned in page.context["page"]] == ["spike"]
    assert 'data-move="slam"' in page.text


def starters_moves(user):
    give_starters(user)
    return Counter(user.collection.values_list("pet__move", flat=True))


@pytest.mark.django_db
@pytest.mark.parametrize(("others", "different"), [(["slam", "hook", "ram", "shell"], 5), (["slam"], 2)])
def test_starters_have_as_many_different_moves_as_the_catalogue_allows(others, different):
    for move in ["trap"] * 30 + others:
        make_pet(move=move)
    moves = starters_moves(make_user("newcomer"))
    assert (moves.total(), len(moves)) == (5, different)


@pytest.mark.django_db
def test_starters_that_come_late_differ_from_those_already_held():
    make_pet(move="trap")
    user = make_user("early")
    assert starters_moves(user) == {"trap": 1}
    for move in ["trap"] * 30 + ["slam", "hook", "ram", "shell"]:
        make_pet(move=move)
    assert list(starters_moves(user).values()) == [1] * 5
