"""Linking Google to an account that already exists, and unlinking it."""

import time

import pytest
from allauth.socialaccount.models import SocialAccount
from django.contrib.auth import get_user
from django.test import Client

from accounts.auth.identities import SECONDS_TO_LINK
from accounts.closing import suspend
from accounts.models import User
from harness.factories import PASSWORD
from pets.submissions.models import ApiToken
from tests.accounts.mail import link_in, reset_password, stop_mail_server
from tests.accounts.pages import ask_to_change, is_signed_in, notices, sign_in, through_google, verify

LINK = "/auth/google/link"
GMAIL = "gina@gmail.com"


@pytest.fixture
def pending(google, client, alice):
    """A browser that came from Google with Alice's address, whose mailbox Google does not run."""
    assert through_google(google, client, alice.email, next="/play/ABCD").url == LINK
    return client


@pytest.fixture
def gina(db):
    user = User.objects.create_user(GMAIL, "gina", PASSWORD)
    verify(user)
    return user


@pytest.fixture
def linked(google, client, gina):
    through_google(google, client, GMAIL)
    assert get_user(client) == gina
    return client


def google_lets_in(google, email):
    browser = Client()
    through_google(google, browser, email)
    return is_signed_in(browser)


def unlink(client):
    return client.post("/account/google/unlink", {"identity": SocialAccount.objects.get().pk}, follow=True)


@pytest.mark.parametrize("email", ["boss@example.com", "boss@notgmail.com", "boss@gmail.com.example.com"])
@pytest.mark.parametrize("is_verified", [True, False])
def test_a_verified_email_alone_does_not_open_an_account(google, client, email, is_verified):
    boss = User.objects.create_superuser(email, "boss", PASSWORD)
    if is_verified:
        verify(boss)
    assert through_google(google, client, email).url == LINK
    assert not is_signed_in(client)
    assert not SocialAccount.objects.exists()
    assert User.objects.get().check_password(PASSWORD)


def test_the_password_links_google_once_and_leads_on(google, pending, alice, mailoutbox):
    assert "not this account’s password" in pending.post(LINK, {"password": "a guess"}).text
    assert not SocialAccount.objects.exists()
    assert pending.post(LINK, {"password": PASSWORD}).url == "/play/ABCD"
    assert get_user(pending) == alice
    assert "Google was linked" in mailoutbox[-1].subject
    assert google_lets_in(google, alice.email)


def test_guesses_on_the_link_page_share_the_limit_of_signing_in(pending, alice):
    for _ in range(3):
        sign_in(Client(), alice.email, "a guess")
    for _ in range(2):
        pending.post(LINK, {"password": "a guess"})
    refused = pending.post(LINK, {"password": PASSWORD})
    assert (refused.status_code, "Retry-After" in refused) == (429, True)
    assert not is_signed_in(pending)


def test_a_mailed_link_works_only_in_the_browser_that_came_from_google(google, pending, alice, mailoutbox):
    verify(alice)
    pending.post(LINK, {"send_link": ""})
    link, owner = link_in(mailoutbox[-1]), Client()
    assert "opened in another browser" in owner.post(link).text
    assert "earlier attempt" in pending.post(f"{LINK}?key=guess").text
    pending.get(link)
    assert not SocialAccount.objects.exists()
    assert pending.post(link).url == "/play/ABCD"
    assert get_user(pending).check_password(PASSWORD)
    assert google_lets_in(google, alice.email)


def test_a_mailed_link_takes_an_unverified_account_from_whoever_registered_it(pending, signed_in, mailoutbox):
    pending.post(LINK, {"send_link": ""})
    pending.post(link_in(mailoutbox[-1]))
    assert not get_user(pending).has_usable_password()
    assert not is_signed_in(signed_in)


def test_a_link_that_could_not_be_mailed_is_not_said_to_be_sent(pending, settings):
    stop_mail_server(settings)
    [message] = notices(pending.post(LINK, {"send_link": ""}, follow=True))
    assert "could not send" in message


def test_an_attempt_to_link_expires(pending, monkeypatch):
    later = time.time() + SECONDS_TO_LINK
    monkeypatch.setattr(time, "time", lambda: later)
    assert "Google was not linked" in pending.post(LINK, {"password": PASSWORD}).text
    assert not SocialAccount.objects.exists()


def test_an_account_suspended_meanwhile_stays_shut(pending, alice):
    suspend(alice)
    assert pending.post(LINK, {"password": PASSWORD}).url == "/auth/suspended"
    assert "_auth_user_id" not in pending.session


def test_unlinking_shuts_out_the_identity_and_all_that_it_made(
    google, linked, gina, django_capture_on_commit_callbacks
):
    elsewhere = Client()
    through_google(google, elsewhere, GMAIL)
    ApiToken.objects.create(owner=gina)
    assert "Unlink</button>" in linked.get("/account").text
    with django_capture_on_commit_callbacks(execute=True):
        page = unlink(linked)
    assert "Unlink</button>" not in page.text
    assert is_signed_in(linked)
    assert not is_signed_in(elsewhere)
    assert not ApiToken.objects.exists()
    assert through_google(google, elsewhere, GMAIL).url == LINK


def test_the_only_way_in_cannot_be_unlinked(google, client):
    through_google(google, client, GMAIL)
    client.post("/auth/google/signup", {"username": "gina"})
    assert "Set a password first, or you would have no way to sign in." in notices(unlink(client))
    assert SocialAccount.objects.exists()


def test_nobody_unlinks_another_accounts_identity(linked, signed_in):
    unlink(signed_in)
    assert SocialAccount.objects.exists()


def test_changing_the_email_unlinks_google(google, linked, mailoutbox):
    elsewhere = Client()
    through_google(google, elsewhere, GMAIL)
    ask_to_change(linked, "new@example.com")
    assert "Google has been unlinked" in linked.post(link_in(mailoutbox[-1]), follow=True).text
    assert get_user(linked).email == "new@example.com"
    assert not is_signed_in(elsewhere)
    assert not google_lets_in(google, GMAIL)


def test_a_reset_unlinks_google(google, pending, alice, mailoutbox):
    pending.post(LINK, {"password": PASSWORD})
    reset_password(Client(), alice.email, mailoutbox)
    assert not is_signed_in(pending)
    assert not google_lets_in(google, alice.email)
