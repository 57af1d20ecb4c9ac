import os
import random
import time
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from django.core.files.storage import default_storage
from django.db import connection, transaction

from foundation.errors import Refusal
from harness.factories import give_pet, make_pet, store_pet
from harness.packages import valid_package
from pets import store, tasks
from pets.catalogue import Filters, find_pets
from pets.files import read_file, write_art
from pets.format import Options, is_slug, sha256
from pets.models import BlockedSheet, Pet
from pets.submissions.publishing import publish

pytestmark = pytest.mark.django_db


def test_a_package_becomes_a_pet_with_files_named_by_their_content():
    pet = store_pet(name="Mochi")
    assert (pet.slug, pet.status) == ("mochi", "published")
    for file in (pet.sheet, pet.strip, pet.battle_sheet):
        assert sha256(read_file(file.name))[:16] in file.name
    assert pet.sheet_sha256 == sha256(read_file(pet.sheet.name))


@pytest.mark.parametrize(
    ("licence", "review", "status"),
    [
        ("MIT", False, "published"),
        ("MIT", True, "pending_review"),
        ("", False, "pending_review"),
        ("Unknown-private-review", True, "unknown_provenance"),
    ],
)
def test_the_licence_decides_the_status(licence, review, status):
    assert store.status_for(licence, review=review) == status


@pytest.mark.parametrize("name", ["mochi", "m" * 64])
def test_a_taken_slug_gets_a_number_and_stays_a_valid_id(name):
    make_pet(name)
    slug = store_pet(name=name).slug
    assert slug.endswith("-2")
    assert is_slug(slug)


def test_the_same_art_is_refused_and_linked():
    first = store_pet()
    with pytest.raises(store.Duplicate, match="/pets/mochi") as refusal:
        store_pet(name="Copy")
    assert refusal.value.pet == first


def test_a_duplicate_of_a_hidden_pet_does_not_name_it():
    store_pet(name="Secret", status=Pet.Status.PENDING_REVIEW)
    with pytest.raises(store.Duplicate) as refusal:
        store_pet(name="Copy")
    assert "secret" not in str(refusal.value).lower()


def test_withdrawn_art_may_be_submitted_again():
    store_pet(status=Pet.Status.WITHDRAWN)
    assert store_pet().is_public


@pytest.mark.django_db(transaction=True)
def test_the_same_art_sent_twice_at_once_is_added_once():
    def add(name):
        try:
            return store_pet(name=name)
        except store.Duplicate:
            return None
        finally:
            connection.close()

    with ThreadPoolExecutor(3) as pool:
        assert len(list(filter(None, pool.map(add, "ABC")))) == Pet.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_changing_pets_does_not_deadlock_with_giving_them_out(alice):
    first, second = make_pet(), make_pet()

    def give_both():
        try:
            with transaction.atomic():
                give_pet(alice, second)
                give_pet(alice, first)
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool, store.one_at_a_time():
        Pet.objects.locked().get(pk=first.pk)
        giving = pool.submit(give_both)
        wait([giving], timeout=0.5)  # on SQLite it waits for this transaction
        Pet.objects.locked().get(pk=second.pk)
    giving.result()
    assert alice.collection.count() == 2


@pytest.mark.parametrize("source", Pet.Source.values)
def test_blocked_art_is_refused_from_every_source(source):
    BlockedSheet.objects.create(pixel_hash=valid_package().sheet.pixel_hash)
    with pytest.raises(store.SheetBlocked):
        store_pet(source=source)


def test_replacing_keeps_the_slug_and_the_counts(alice):
    old = store_pet(local_likes=3, publisher=alice)
    new = publish(valid_package(1, "A far longer name", version=2), alice, Options(), replacing=old)
    assert (new.pk, new.slug, new.likes, new.sheet_version) == (old.pk, "mochi", 3, 2)
    assert new.strip != old.strip
    assert new.speed < old.speed


def test_a_pet_taken_down_meanwhile_cannot_be_replaced(alice):
    pet = store_pet(publisher=alice)
    Pet.objects.update(status=Pet.Status.TAKEN_DOWN)
    with pytest.raises(Refusal, match="taken down"):
        publish(valid_package(1), alice, Options(), replacing=pet)


def test_files_that_nothing_refers_to_are_deleted_once_they_are_old():
    old = store_pet()
    new = store.replace_art(Pet.objects.get(), write_art(valid_package(1)))
    names = [file.name for pet in (old, new) for file in (pet.sheet, pet.strip, pet.battle_sheet)]
    tasks.delete_unused_files()
    assert all(map(default_storage.exists, names))
    for name in names:
        os.utime(default_storage.path(name), (0, time.time() - 2 * 3600))
    tasks.delete_unused_files()
    assert list(map(default_storage.exists, names)) == [False] * 3 + [True] * 3


def test_a_pet_at_every_limit_in_the_widest_characters_can_be_indexed_and_found():
    dice = random.Random(0)

    def wide(length):
        return "".join(chr(dice.randrange(0x20000, 0x2A6D0)) for _ in range(length))

    tags = [wide(16) + "\ufdfa" * 16 for _ in range(12)]
    pet = make_pet(
        name=wide(80), author=wide(80), description=wide(500), kind=wide(32), tags=[*tags[1:], "nsfw"]
    )
    assert list(find_pets(Filters(q=pet.name, adult=True))) == [pet]
    assert not find_pets(Filters())
