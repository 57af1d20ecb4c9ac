from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from harness.factories import make_pet, make_user, store_pet
from pets import counting
from pets.models import Engagement, Pet
from pets.stats import compute_stats

pytestmark = pytest.mark.django_db


def counts():
    return Pet.objects.values_list("likes", "downloads", "views").get()


def do_everything(client):
    for path in ("/pets/mochi", "/api/pets/mochi", "/pets/mochi/download", "/api/pets/mochi/download"):
        client.get(path)
    return client.post("/pets/mochi/like", {"liked": "yes"})


def test_each_account_counts_once_on_top_of_the_feeds_counts_and_moves_the_stats(client, alice, bob):
    store_pet(upstream_likes=10, upstream_views=100)
    for user in (alice, bob, alice):
        client.force_login(user)
        do_everything(client)
    assert counts() == (12, 2, 102)
    pet = Pet.objects.get()
    assert pet.stats == compute_stats("mochi", "Mochi", likes=12, downloads=2, views=102)
    assert pet.overall == pet.stats.overall


def test_a_visitor_without_an_account_counts_for_nothing_and_is_asked_to_sign_in(client):
    store_pet()
    assert do_everything(client).url == "/auth?next=/pets/mochi"
    assert counts() == (0, 0, 0)


def test_a_like_can_be_taken_back_and_a_link_cannot_give_one(client, alice):
    make_pet("mochi")
    client.force_login(alice)
    assert client.get("/pets/mochi/like").status_code == 405
    assert 'aria-pressed="true"' in client.post("/pets/mochi/like", follow=True).text
    for _ in range(2):
        assert 'aria-pressed="false"' in client.post("/pets/mochi/like", {"liked": "no"}, follow=True).text
    assert counts() == (0, 0, 1)


@pytest.mark.django_db(transaction=True)
def test_likes_at_the_same_moment_are_all_counted_and_none_twice():
    pet, users = make_pet(), [make_user(f"fan{number}") for number in range(3)]

    def like(user):
        counting.count(pet, user, Engagement.Kind.LIKE)
        connection.close()

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(like, users * 2))
    assert counts() == (3, 0, 0)
