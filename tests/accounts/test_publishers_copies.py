from importlib import import_module

import pytest
from django.apps import apps

from accounts.collection.fighters import fighter_of
from accounts.collection.replacements import pets_owed
from accounts.models import OwnedPet
from arena.models import Seat
from arena.rooms import actions, starting
from harness.factories import give_pet, make_pet, make_user
from moderation import decisions
from pets.submissions import publishing
from tests.support.rooms import act, enter
from tests.support.submitting import send_pet, signed_in


@pytest.fixture
def artist(db):
    """Signed in once, and so with five starters. Other pets are left over, for a replacement to draw."""
    for _ in range(8):
        make_pet()
    user = make_user("artist")
    signed_in(user)
    return user


def collection(user):
    """Every copy, after the account has claimed all that it can."""
    signed_in(user).post("/collection/claim")
    return set(user.collection.values_list("pk", "pet__slug", "rarity"))


def given(user):
    return list(user.collection.playable().filter(origin="published").values_list("pet__slug", "rarity"))


def test_publishing_gives_one_common_copy_and_the_next_page_opens_a_room_with_it(artist):
    pet, client = send_pet(artist, license="MIT"), signed_in(artist)
    assert given(artist) == [("mochi", "common")]
    assert artist.collection.count() == 6

    copy, page = pet.copies.get(), client.get("/submissions").text
    assert "a common copy of it is in your collection" in page
    assert f'name="pet" value="{copy.pk}"' in page
    assert 'href="/practice?pet=mochi"' in page
    client.post("/play", {"pet": copy.pk, "visibility": "private"})
    assert Seat.objects.get().copy == copy


def test_a_pet_that_waits_for_review_gives_its_copy_when_it_is_approved(artist):
    pet = send_pet(artist)
    assert not pet.copies.exists()
    assert "Fight a friend" not in signed_in(artist).get("/submissions").text
    decisions.approve(pet, make_user("mod"), licence="MIT")
    assert given(artist) == [("mochi", "common")]


def test_nothing_that_happens_to_a_pet_mints_another_pet_or_a_second_copy(artist):
    pet, moderator = send_pet(artist, license="MIT"), make_user("mod")
    before = collection(artist)
    steps = [
        (lambda: publishing.withdraw(pet, artist), False),
        (lambda: send_pet(artist, replacing=pet), True),
        (lambda: send_pet(artist, 0, "Renamed", replacing=pet), True),
        (lambda: send_pet(artist, 1, replacing=pet), False),
        (lambda: decisions.reject(pet, moderator, reason="Traced"), False),
        (lambda: decisions.approve(pet, moderator, licence="MIT"), True),
        (lambda: decisions.take_down(pet, moderator, reason="Copied"), False),
        (lambda: decisions.restore(pet, moderator), True),
    ]
    for step, can_fight in steps:
        step()
        assert pets_owed(artist) == 0
        assert collection(artist) == before
        assert given(artist) == [("mochi", "common")] * can_fight


def test_sending_a_withdrawn_sheet_as_a_new_pet_leaves_one_copy_that_can_fight(artist):
    publishing.withdraw(send_pet(artist, license="MIT"), artist)
    send_pet(artist, license="MIT")
    assert given(artist) == [("mochi-2", "common")]
    assert fighter_of(artist)
    assert artist.collection.playable().count() == 6
    assert "with the moderators" not in signed_in(artist).get("/collection").text


def test_a_copy_that_the_publisher_bought_is_still_replaced(artist):
    pet = make_pet(publisher=artist)
    pet.save()
    bought = give_pet(artist, pet, rarity="epic", origin="shop")
    publishing.withdraw(pet, artist)
    bought.refresh_from_db()
    assert (bought.pet.is_public, bought.rarity) == (True, "epic")
    assert pet.copies.get().origin == "published"


def test_a_publisher_who_withdraws_the_pet_in_their_seat_fights_with_another(artist):
    pet = make_pet(publisher=artist)
    pet.save()
    room = actions.create_room(artist, public=False, owned_pet_id=pet.copies.get().pk)
    enter(room, artist)
    act(room, actions.add_bot, artist, 1)
    publishing.withdraw(pet, artist)
    act(room, lambda locked: starting.start_round(locked, starting.present_seats(locked)))
    assert room.round.fighters.get(slot=0).pet.is_public


def test_the_migration_gives_past_publishers_a_copy_of_each_public_pet_once(alice, bob):
    drawn = give_pet(alice, make_pet("first", publisher=alice), rarity="rare")
    make_pet("second", publisher=alice)
    make_pet("bobs", publisher=bob)
    make_pet("mirrored")
    for status in ("pending_review", "unknown_provenance", "rejected", "withdrawn", "taken_down"):
        make_pet(publisher=bob, status=status)

    for _ in range(2):
        import_module("accounts.migrations.0006_copies_for_past_publishers").give_copies(apps, None)

    new = OwnedPet.objects.exclude(pk=drawn.pk).values_list("owner__handle", "pet__slug", "rarity", "origin")
    assert sorted(new) == [
        ("alice", "first", "common", "published"),
        ("alice", "second", "common", "published"),
        ("bob", "bobs", "common", "published"),
    ]
