import pytest
from django.test import Client

from accounts.closing import reinstate, suspend
from accounts.models import OwnedPet, User, Wallet
from accounts.signals import account_closed
from harness.factories import PASSWORD, make_pet


@pytest.fixture
def closed():
    heard = []

    def listen(user_id, **signal):
        heard.append(user_id)

    account_closed.connect(listen)
    yield heard
    account_closed.disconnect(listen)


@pytest.fixture
def signed_in(client, alice):
    make_pet()
    client.force_login(alice)
    return client


@pytest.mark.parametrize(
    ("typed", "kept"),
    [(" Ace_1 ", "Ace_1"), ("ALICE", "ALICE"), ("BOB", "alice"), ("a/b", "alice"), ("admin", "alice")],
)
def test_a_handle_changes_only_to_one_that_is_valid_and_free(signed_in, alice, bob, typed, kept):
    signed_in.post("/account", {"handle": typed})
    assert User.objects.get(pk=alice.pk).handle == kept


def test_changes_of_handle_are_limited(signed_in):
    answers = [signed_in.post("/account", {"handle": f"name{number}"}) for number in range(6)]
    assert "Too many changes of handle" in answers[-1].text
    assert User.objects.get().handle == "name4"


def test_deleting_warns_of_the_balance_and_needs_the_handle_and_password(signed_in):
    assert "holds <b>1 play SOL" in signed_in.get("/account/delete").text
    assert "not your password" in signed_in.post("/account/delete", {"handle": "alice", "password": "x"}).text
    assert "Your handle is" in signed_in.post("/account/delete", {"handle": "bob", "password": PASSWORD}).text
    statuses = [signed_in.post("/account/delete", {}).status_code for _ in range(4)]
    assert statuses == [200, 200, 200, 429]
    assert User.objects.exists()


def test_deleting_removes_the_account_and_its_key(
    signed_in, alice, closed, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        signed_in.post("/account/delete", {"handle": "Alice", "password": PASSWORD})
        assert closed == []
    assert closed == [alice.pk]
    assert not User.objects.exists()
    assert not OwnedPet.objects.exists()
    assert Wallet.objects.get().sealed_secret == ""


def test_a_suspension_ends_sessions_for_good(signed_in, alice, closed, django_capture_on_commit_callbacks):
    credentials = {"login": alice.email, "password": PASSWORD}
    with django_capture_on_commit_callbacks(execute=True):
        suspend(alice)
    assert closed == [alice.pk]
    assert "Account suspended" in Client().post("/auth", credentials, follow=True).text
    reinstate(alice)
    assert signed_in.get("/account").status_code == 302
    signed_in.post("/auth", credentials)
    assert signed_in.get("/account").status_code == 200
