from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from django.db import connection
from django.test import Client
from django.utils import timezone

from accounts.closing import delete_account
from accounts.models import User
from harness.factories import make_pet, make_user, store_pet
from moderation import suspensions
from pets import counting, tasks
from pets.models import Engagement, Pet
from pets.stats import compute_stats

pytestmark = pytest.mark.django_db


def counts():
    return Pet.objects.values_list("likes", "downloads", "views").get()


def establish(user, *, verified=True, age=counting.ESTABLISHED_AFTER):
    EmailAddress.objects.update_or_create(user=user, email=user.email, defaults={"verified": verified})
    User.objects.filter(pk=user.pk).update(date_joined=timezone.now() - age)
    return user


def fans(number, **how):
    return [establish(make_user(f"fan{each}"), **how) for each in range(number)]


def browser(user, address):
    client = Client(REMOTE_ADDR=address)
    client.force_login(user)
    return client


def like_from_everywhere(pet, users):
    for user in users:
        counting.count(pet, user, Engagement.Kind.LIKE, address=f"192.0.2.{user.pk % 256}")


def do_everything(client):
    for path in ("/pets/mochi", "/api/pets/mochi", "/pets/mochi/download", "/api/pets/mochi/download"):
        client.get(path)
    return client.post("/pets/mochi/like", {"liked": "yes"})


def test_each_account_counts_once_on_top_of_the_feeds_counts_and_moves_the_stats(alice, bob):
    store_pet(upstream_likes=10, upstream_views=100)
    for number, user in enumerate((alice, bob, alice)):
        do_everything(browser(establish(user), f"192.0.2.{number}"))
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
    pet, users = make_pet(), fans(3)

    def like(user):
        like_from_everywhere(pet, [user])
        connection.close()

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(like, users * 2))
    assert counts() == (3, 0, 0)


@pytest.mark.parametrize(
    ("how", "address"),
    [
        ({"verified": False}, "192.0.2.{}"),
        ({"age": timedelta(hours=1)}, "192.0.2.{}"),
        ({}, "192.0.2.1"),
        ({}, "2001:db8:1:{}::1"),
    ],
    ids=["unconfirmed", "new", "on one address", "in one IPv6 block"],
)
def test_eight_spare_accounts_count_as_one(how, address):
    store_pet()
    for number, user in enumerate(fans(8, **how)):
        do_everything(browser(user, address.format(number)))
    tasks.count_newly_established()
    assert counts() == (1, 1, 1)


@pytest.mark.parametrize(
    "path", ["/pets/mochi", "/api/pets/mochi", "/pets/mochi/download", "/api/pets/mochi/download"]
)
def test_every_way_of_counting_tells_networks_apart(path):
    store_pet()
    for number, user in enumerate(fans(2)):
        browser(user, f"2001:db8:{number}::1").get(path)
    assert sum(counts()) == 2


def test_a_publishers_own_account_adds_nothing_and_is_told_so(alice):
    store_pet(publisher=establish(alice))
    client = browser(alice, "192.0.2.1")
    do_everything(client)
    assert counts() == (0, 0, 0)
    assert "your own pet does not count" in client.get("/pets/mochi").text


def test_new_accounts_likes_count_in_full_once_the_accounts_are_established():
    pet, users = make_pet(), fans(3, age=timedelta(0))
    like_from_everywhere(pet, users)
    assert "will count in full once" in counting.like_note(pet, users[0])
    for user in users:
        establish(user)
    tasks.count_newly_established()
    assert (counts()[0], counting.like_note(pet, users[0])) == (3, "")


def test_a_networks_like_passes_to_a_neighbour_when_it_is_taken_back():
    pet, (first, second) = make_pet(), fans(2)
    for user in (first, second):
        counting.count(pet, user, Engagement.Kind.LIKE, address="192.0.2.1")
    assert "from your network already counts" in counting.like_note(pet, second)
    counting.unlike(pet, first)
    assert (counts()[0], counting.like_note(pet, second)) == (1, "")


@pytest.mark.parametrize("how", ["deleted", "suspended"])
def test_a_closed_accounts_like_goes_at_once_so_the_next_like_only_adds(
    how, django_capture_on_commit_callbacks
):
    pet, (*early, late), moderator = make_pet(), fans(7), make_user("mod")
    like_from_everywhere(pet, early)
    assert counts()[0] == 6
    with django_capture_on_commit_callbacks(execute=True):
        for user in early[:5]:
            if how == "deleted":
                delete_account(user)
            else:
                suspensions.suspend(user, moderator, reason="Spam")
    assert counts()[0] == 1
    like_from_everywhere(pet, [late])
    assert counts()[0] == 2
