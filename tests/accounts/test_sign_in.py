from functools import partial

import pytest
from allauth.account.models import EmailAddress
from django.contrib.auth.hashers import MD5PasswordHasher
from django.core.mail.backends import locmem
from django.db import connection
from django.test import Client

from accounts.models import User, Wallet
from harness.factories import PASSWORD
from tests.accounts.mail import link_in, reset_password, stop_mail_server
from tests.accounts.pages import is_signed_in, sign_in
from tests.accounts.racing import all_at_once

pytestmark = pytest.mark.django_db
NEWT = {"username": "newt", "email": "Newt@Example.COM", "password1": PASSWORD}


def test_the_case_of_an_email_does_not_matter(client):
    Client().post("/auth/signup", NEWT)
    sign_in(client, "NEWT@example.com")
    assert is_signed_in(client)
    again = Client().post("/auth/signup", NEWT | {"username": "other", "email": "newt@EXAMPLE.com"})
    assert "already has an account" in again.text


@pytest.mark.django_db(transaction=True)
def test_the_same_sign_up_sent_many_times_at_once_makes_one_account():
    answers = all_at_once([partial(Client().post, "/auth/signup", NEWT) for _ in range(6)])
    assert sorted(answer.status_code for answer in answers) == [200] * 5 + [302]
    assert Wallet.objects.get().owner == User.objects.get()


def test_where_verification_is_required_the_emailed_link_leads_on_to_the_room(client, settings, mailoutbox):
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    assert "Check your email" in client.post("/auth/signup", NEWT | {"next": "/play/ABCD"}, follow=True).text
    assert not Wallet.objects.exists()
    link = link_in(mailoutbox[0])
    assert "newt@example.com" in client.get(link).text
    assert client.post(link).url == "/play/ABCD"
    assert is_signed_in(client)
    assert Wallet.objects.exists()
    assert "expired" in Client().post(link).text


def test_a_password_reset_link_works_once_and_ends_other_sessions(client, alice, mailoutbox):
    elsewhere = Client()
    elsewhere.force_login(alice)
    link = reset_password(client, "ALICE@example.com", mailoutbox)
    assert is_signed_in(client)
    assert not is_signed_in(elsewhere)
    assert User.objects.get().check_password("a new phrase")
    assert "expired" in Client().get(link, follow=True).text


def test_a_reset_does_not_tell_whether_an_address_has_an_account(client, alice, mailoutbox):
    pages = [
        client.post("/auth/reset", {"email": email}).url for email in (alice.email, "nobody@example.com")
    ]
    assert pages == ["/auth/reset/sent"] * 2
    assert len(mailoutbox) == 1


@pytest.mark.parametrize("was_verified", [True, False])
def test_a_mistyped_new_address_gives_its_owner_no_way_in(client, alice, mailoutbox, was_verified):
    EmailAddress.objects.create(user=alice, email=alice.email, primary=True, verified=was_verified)
    client.force_login(alice)
    change = {"email": "new@example.com", "password": PASSWORD, "action_add": ""}
    assert "Changing to" in client.post("/account/email", change, follow=True).text
    link, stranger = link_in(mailoutbox.pop()), Client()
    stranger.post("/auth/reset", {"email": "new@example.com"})
    assert mailoutbox == []
    assert stranger.post(link).url.startswith("/auth?next=")
    assert User.objects.get().email == alice.email
    client.post(link)
    assert User.objects.get().email == "new@example.com"


def test_signing_in_never_leads_off_the_site(client, alice):
    assert (
        client.post("/auth", {"login": alice.email, "password": PASSWORD, "next": "https://example.com/"}).url
        == "/play"
    )


def test_a_dead_mail_server_is_reported_and_the_account_is_kept(client, settings):
    stop_mail_server(settings)
    client.post("/auth/signup", NEWT)
    assert "could not send its email" in client.get("/account").text


@pytest.mark.django_db(transaction=True)
def test_no_pooled_connection_waits_on_the_mail_server(client, monkeypatch):
    held = []

    def send(*arguments):
        held.append("pool" in connection.settings_dict["OPTIONS"] and connection.connection is not None)

    monkeypatch.setattr(locmem.EmailBackend, "send_messages", send)
    client.post("/auth/signup", NEWT)
    assert held == [False]


@pytest.mark.django_db(transaction=True)
def test_no_transaction_waits_on_a_password_hash(client, settings, monkeypatch, mailoutbox):
    """On SQLite, a class that signs up together would queue behind it until the database timed out."""
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    in_transaction, encode = set(), MD5PasswordHasher.encode

    def watch(*arguments):
        in_transaction.add(connection.in_atomic_block)
        return encode(*arguments)

    monkeypatch.setattr(MD5PasswordHasher, "encode", watch)
    for email in ("typo@example.com", "newt@example.com"):
        client.post("/auth/signup", NEWT | {"email": email})
    reset_password(client, "newt@example.com", mailoutbox)
    assert sign_in(Client(), "newt@example.com", "a new phrase").url == "/play"
    assert in_transaction == {False}


def test_without_credentials_there_is_no_google(client):
    assert "Google" not in client.get("/auth").text + client.get("/auth/signup").text
    assert client.post("/auth/google").status_code == client.get("/auth/google/callback").status_code == 404
