"""Choosing a pet for a room: the picker, borrowing, and even stats."""

import re

import pytest

from accounts.models import OwnedPet, Rarity
from arena.models import Room
from arena.rooms import actions
from foundation.errors import Refusal
from harness.factories import build_pet, give_pet, make_pet
from pets.models import Pet
from tests.support.rooms import act, make_visitor, message, room_of

pytestmark = pytest.mark.usefixtures("pets")


def offered(page):
    return re.findall(r'type="radio" autocomplete="off" name="pet" value="([^"]+)"', page.text)


def test_a_borrowed_pet_has_no_boost_and_joins_no_collection(alice):
    champ = give_pet(alice, make_pet("champ", power=80), rarity=Rarity.LEGENDARY).pet
    room = room_of(alice, bots=1)
    owned = alice.collection.count()
    act(room, actions.borrow_pet, alice, "champ")
    act(room, actions.launch, alice)
    fighter = room.round.fighters.first()
    assert (fighter.pet, fighter.rarity, fighter.power, alice.collection.count()) == (
        champ,
        "common",
        80,
        owned,
    )


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"status": Pet.Status.TAKEN_DOWN}, "No public pet"),
        ({"listed": False}, "No public pet"),
        ({"tags": ["nsfw"]}, "only in a private room"),
    ],
)
def test_what_a_public_room_may_not_show_cannot_be_borrowed_there(alice, fields, cause):
    make_pet("hidden", **fields)
    with pytest.raises(Refusal, match=cause):
        act(room_of(alice, public=True), actions.borrow_pet, alice, "hidden")


def test_a_room_for_owned_pets_takes_borrowed_ones_back_and_still_lends_to_visitors(alice, pets):
    pip = make_visitor("Pip")
    room = room_of(alice, pip)
    act(room, actions.borrow_pet, alice, pets[0].slug)
    act(room, actions.change_settings, alice, {"pets": "owned"})
    assert [bool(seat["borrowedPet"]) for seat in message(room)["seats"]] == [False, True]
    for person in (alice, pip):
        with pytest.raises(Refusal, match="owned pets only"):
            act(room, actions.borrow_pet, person, pets[0].slug)


def test_even_stats_level_everyone_and_keep_their_looks(alice):
    give_pet(alice, make_pet(power=90, speed=90, defense=90, stamina=90), rarity=Rarity.LEGENDARY)
    room = room_of(alice, bots=1, stats="even")
    act(room, actions.launch, alice)
    shown = message(room)
    members = shown["seats"] + shown["round"]["cast"] + shown["round"]["setup"]["fighters"]
    assert {value for member in members for value in member["stats"].values()} == {50}
    assert shown["round"]["cast"][0]["rarity"] == "legendary"


def test_a_pets_page_opens_a_room_with_that_pet(client, alice, pets):
    client.force_login(alice)
    choice = re.search(r'name="pet" value="(borrow:[^"]+)"', client.get(pets[2].get_absolute_url()).text)[1]
    url = client.post("/play", {"pet": choice, "visibility": "private"}).url
    assert Room.objects.get(code=url[-4:]).seats.get().borrowed_pet == pets[2]


def test_somebody_who_had_to_sign_up_first_finds_that_pet_chosen(client, alice, pets):
    assert f"next=/play%3Fborrow%3D{pets[2].slug}" in client.get(pets[2].get_absolute_url()).text
    client.force_login(alice)
    page = client.get(f"/play?borrow={pets[2].slug}")
    assert offered(page)[0] == page.context["picker"]["chosen"] == f"borrow:{pets[2].slug}"
    assert len(offered(page)) == len(set(offered(page)))


def test_a_large_collection_costs_a_page_no_more_queries_and_ten_cards(
    client, alice, django_assert_num_queries
):
    client.force_login(alice)
    pages = ["/play", room_of(alice).get_absolute_url()]
    counts = []
    for page in pages:
        client.get(page)
        with django_assert_num_queries(100, exact=False) as small:
            client.get(page)
        counts.append(len(small))
    many = Pet.objects.bulk_create(build_pet() for _ in range(200))
    OwnedPet.objects.bulk_create(OwnedPet(owner=alice, pet=pet) for pet in many)
    for page, count in zip(pages, counts, strict=True):
        with django_assert_num_queries(count):
            assert len(offered(client.get(page))) == 10


def test_the_picker_pages_through_a_collection_from_the_chosen_fighter(client, alice):
    client.force_login(alice)
    copies = [give_pet(alice, make_pet(power=99 - number)) for number in range(12)]
    actions.create_room(alice, public=False, owned_pet_id=copies[-1].pk)
    first, second = (offered(client.get("/play/pets", {"page": page})) for page in (1, 2))
    assert first[:2] == [str(copies[-1].pk), str(copies[0].pk)]
    assert sorted(map(int, first + second)) == sorted(alice.collection.values_list("pk", flat=True))


def test_the_picker_searches_what_is_owned_or_what_can_be_borrowed(client, alice):
    client.force_login(alice)
    mine = give_pet(alice, make_pet("mine", name="Écureuil 咕咚"))
    make_pet("theirs", name="Ecureuil")
    assert offered(client.get("/play/pets", {"q": "咕"})) == [str(mine.pk)]
    assert offered(client.get("/play/pets", {"q": "ECUR", "source": "borrow"})) == [
        "borrow:theirs",
        "borrow:mine",
    ]
    assert "matches “&lt;i&gt;”" in client.get("/play/pets", {"q": "<i>", "page": "x"}).text


def test_the_lobby_shows_and_filters_by_settings(client, alice, bob):
    plain, even = room_of(alice, public=True), room_of(bob, public=True, stats="even", series=3, seats=4)

    def listed(**filters):
        return [each["room"] for each in client.get("/play/rooms", filters).context["rooms"]]

    assert listed() == listed(series="nonsense") == [even, plain]
    assert listed(stats="even", series="3", seats="4") == [even]
    assert listed(stats="real") == listed(series="1") == [plain]
    assert listed(entry="accounts") == []
    assert all(words in client.get("/play").text for words in ('chip on">First to 3', "1/4"))
