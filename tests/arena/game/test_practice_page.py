import pytest

from harness.factories import give_pet, make_pet
from pets.models import Pet

pytestmark = pytest.mark.django_db


@pytest.fixture
def pets():
    return [make_pet(slug) for slug in ("ant", "bee", "cat", "dog")]


def cast(client, query=""):
    return client.get(f"/practice{query}").context["cast"]


def test_a_visitor_faces_two_easy_bots_with_other_pets(client, pets):
    members = cast(client)
    assert [member["bot"] for member in members] == [0, 1, 1]
    assert len({member["pet"] for member in members}) == 3


def test_the_address_picks_the_pet_the_level_and_the_number_of_bots(client, pets):
    own, *bots = cast(client, "?pet=cat&level=hard&bots=7")
    assert (own["pet"], own["sheet"]) == ("Cat", pets[2].battle_sheet_url)
    assert [bot["bot"] for bot in bots] == [3] * 7


def test_the_address_picks_the_arena_and_deals_everyone_into_teams(client, pets):
    context = client.get("/practice?arena=rink&teams=2&bots=4").context
    assert (context["arena"], context["problems"]) == ("rink", [])
    assert [member["team"] for member in context["cast"]] == [0, 1, 0, 1, 0]
    assert [member["team"] for member in cast(client, "?teams=0")] == [None] * 3


def test_a_pet_fights_with_the_move_that_its_card_names(client, pets):
    response = client.get("/practice?pet=cat")
    assert response.context["cast"][0]["move"] == pets[2].move
    assert f">{pets[2].move.title()}<" in response.text


@pytest.mark.parametrize(
    ("query", "problem"),
    [
        ("pet=nobody", "That pet isn’t available"),
        ("pet=%00", "That pet isn’t available"),
        ("level=brutal", "easy, normal, hard"),
        ("bots=8", "1 to 7 bots"),
        ("bots=two", "1 to 7 bots"),
        ("arena=moon", "random, ring, ruins"),
        ("teams=1", "2 to 4 teams"),
        ("teams=3&bots=1", "3 teams need at least 2 bots"),
    ],
)
def test_a_bad_choice_is_named_and_the_fight_goes_ahead(client, pets, query, problem):
    context = client.get(f"/practice?{query}").context
    assert len(context["cast"]) == 3
    assert [problem in each for each in context["problems"]] == [True]


def test_a_pet_that_is_not_public_never_appears(client):
    make_pet("ant")
    make_pet("secret", status=Pet.Status.PENDING_REVIEW)
    response = client.get("/practice?pet=secret&bots=3")
    assert [member["pet"] for member in response.context["cast"]] == ["Ant"] * 4
    assert "Secret" not in response.text


def test_a_player_fights_with_their_own_pet_and_its_boost(client, alice, pets):
    owned = give_pet(alice, make_pet("dropped", listed=False), rarity="epic")
    client.force_login(alice)
    own = cast(client)[0]
    assert (own["pet"], own["rarity"]) == ("Dropped", "epic")
    assert own["stats"]["power"] == owned.stats.power > owned.pet.power
    assert cast(client, "?pet=bee")[0]["pet"] == "Bee"


def test_only_a_visitor_is_asked_to_sign_up(client, alice, pets):
    assert "five free pets" in client.get("/practice").text
    client.force_login(alice)
    assert "five free pets" not in client.get("/practice").text


def test_an_empty_catalogue_says_that_pets_are_coming(client):
    response = client.get("/practice")
    assert "The pets are on their way" in response.text
    assert "data-battle" not in response.text


def test_a_dropped_pet_faces_the_weakest_pets_and_stays_chosen_for_the_next_level(client):
    for power in (90, 10, 99, 20, 80):
        make_pet(power=power)
    response = client.get("/practice?pet=_dropped")
    assert response.context["problems"] == []
    assert [member["stats"]["power"] for member in response.context["cast"][1:]] == [10, 20]
    assert "?pet=_dropped&amp;level=normal" in response.text
