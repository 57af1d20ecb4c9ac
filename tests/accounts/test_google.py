from urllib.parse import urlsplit

import pytest
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.contrib.auth import get_user
from django.test import Client

from accounts.closing import suspend
from accounts.models import User
from harness.factories import PASSWORD
from tests.accounts.mail import link_in
from tests.accounts.pages import through_google, verify


@pytest.mark.parametrize("verification", ["optional", "mandatory"])
def test_a_newcomer_picks_a_handle_and_cannot_swap_the_address(
    google, client, settings, mailoutbox, verification
):
    settings.ACCOUNT_EMAIL_VERIFICATION = verification
    assert through_google(google, client, "Newt@Gmail.com", next="/play/ABCD").url == "/auth/provider/signup"
    assert (
        client.post("/auth/google/signup", {"username": "newt", "email": "boss@example.com"}).url
        == "/play/ABCD"
    )
    assert get_user(client).email == "newt@gmail.com"
    assert EmailAddress.objects.get().verified
    assert mailoutbox == []
    client.post("/account/delete", {"handle": "newt"})
    assert not User.objects.exists()


def test_a_newcomer_whose_mailbox_google_does_not_run_confirms_it_by_mail(
    google, client, settings, mailoutbox
):
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    through_google(google, client, "newt@example.com", next="/play/ABCD")
    assert client.post("/auth/google/signup", {"username": "newt"}).url == "/auth/verify"
    assert get_user(client).is_anonymous
    assert client.post(link_in(mailoutbox[0])).url == "/play/ABCD"
    elsewhere = Client()
    through_google(google, elsewhere, "newt@example.com")
    assert get_user(elsewhere).handle == "newt"


def test_the_same_verified_email_reaches_the_same_account_and_keeps_its_password(google, client, alice):
    verify(alice)
    through_google(google, client, "ALICE@example.com", hd="example.com")
    assert get_user(client) == alice
    assert get_user(client).check_password(PASSWORD)
    assert SocialAccount.objects.get().user == alice


@pytest.mark.parametrize("email", ["alice@example.com", "nobody@example.com"])
def test_an_address_that_google_has_not_verified_gets_nothing(google, client, alice, email):
    assert through_google(google, client, email, verified=False).status_code == 403
    assert get_user(client).is_anonymous
    assert not SocialAccount.objects.exists()


@pytest.mark.parametrize("email", ["alıce@example.com", "alice@exampłe.com"])
def test_an_address_that_only_resembles_an_accounts_gets_nothing(google, client, alice, email):
    answer = through_google(google, client, email)
    assert get_user(client).is_anonymous
    assert answer.status_code == 403


def test_whoever_registered_somebody_elses_address_loses_every_way_in(google, client, alice):
    squatter = Client()
    squatter.force_login(alice)
    squatter.post("/account/email", {"email": "squatter@example.com", "password": PASSWORD, "action_add": ""})
    through_google(google, client, alice.email, hd="example.com")
    assert get_user(client) == alice
    assert "old password was removed" in client.get("/account").text
    assert not get_user(client).has_usable_password()
    assert get_user(squatter).is_anonymous
    assert list(EmailAddress.objects.values_list("email", "verified")) == [(alice.email, True)]


def test_asking_to_change_to_an_address_neither_traps_nor_blocks_its_owner(google, client, alice):
    verify(alice)
    EmailAddress.objects.create(user=alice, email="newt@example.com")
    through_google(google, client, "newt@example.com")
    client.post("/auth/google/signup", {"username": "newt"})
    assert get_user(client).handle == "newt"


def test_a_google_identity_cannot_be_attached_to_an_account_with_another_address(google, client, alice):
    client.force_login(alice)
    through_google(google, client, "other@example.com", process="connect")
    assert not SocialAccount.objects.exists()


def test_a_suspended_account_stays_shut(google, client, alice):
    suspend(alice)
    assert through_google(google, client, alice.email).url == "/auth/suspended"


def test_a_refused_code_gets_the_sites_own_page(google, client):
    callback = google.allow(urlsplit(client.post("/auth/google").url).query, "newt@example.com")
    google.codes.clear()
    assert "Google sign-in failed" in client.get(callback).text
