import pytest
from django.contrib.auth.models import Permission
from django.core.files.storage import default_storage

from harness.factories import make_user, store_pet
from pets.models import Pet

pytestmark = pytest.mark.django_db


def urls(pet):
    return [pet.sheet_url, pet.strip_url, pet.battle_sheet_url]


@pytest.mark.usefixtures("cached_site_settings")
def test_a_public_file_is_cached_for_a_day_and_costs_one_query(client, alice, django_assert_num_queries):
    client.force_login(alice)
    for url in urls(store_pet()):
        with django_assert_num_queries(1):
            response = client.get(url)
        assert response.content[8:12] == b"WEBP"
        assert response["Cache-Control"] == "public, max-age=86400"
        assert "Cookie" not in response.get("Vary", "")
        assert client.get(url, headers={"If-None-Match": response["ETag"]}).status_code == 304


def test_a_hidden_file_is_served_only_to_its_publisher_and_to_moderators(client, alice, bob):
    moderator = make_user("moderator")
    moderator.user_permissions.add(Permission.objects.get(codename="view_pet"))
    pet = store_pet(publisher=alice)
    for status in set(Pet.Status) - {Pet.Status.PUBLISHED}:
        Pet.objects.update(status=status)
        for user, expected in ((None, 404), (bob, 404), (alice, 200), (moderator, 200)):
            client.force_login(user) if user else client.logout()
            for response in map(client.get, urls(pet)):
                assert response.status_code == expected
                assert expected == 404 or response["Cache-Control"] == "private, no-store"


def test_a_takedown_ends_revalidation_too(client):
    pet = store_pet()
    etag = client.get(pet.strip_url)["ETag"]
    Pet.objects.update(status=Pet.Status.TAKEN_DOWN)
    assert client.get(pet.strip_url, headers={"If-None-Match": etag}).status_code == 404


def test_an_unlisted_pet_still_shows_in_fights_but_its_full_sheet_is_gone(client):
    assert [client.get(url).status_code for url in urls(store_pet(listed=False))] == [404, 200, 200]


def test_files_are_served_from_a_storage_that_is_not_a_folder(client, settings):
    settings.STORAGES = settings.STORAGES | {
        "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"}
    }
    assert client.get(store_pet().strip_url).content[8:12] == b"WEBP"


def test_a_file_lost_from_storage_or_never_there_is_not_found(client):
    pet = store_pet()
    default_storage.delete(pet.strip.name)
    for url in (pet.strip_url, "/media/pets/strip/..", "/media/pets/strip/../../../arena.sqlite3"):
        assert client.get(url).status_code == 404
