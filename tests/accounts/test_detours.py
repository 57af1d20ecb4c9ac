"""Signing in by a roundabout way."""

from smtplib import SMTPRecipientsRefused

import pytest
from allauth.socialaccount.models import SocialAccount
from django.core.mail import EmailMessage

from harness.factories import PASSWORD
from tests.accounts.mail import link_in
from tests.accounts.pages import through_google

INVITE = "/play/ABCD"


def test_cancelling_at_google_keeps_the_invite(google, client, alice):
    client.get(f"/auth?next={INVITE}")
    assert "Sign-in cancelled" in client.get("/auth/google/cancelled").text
    assert client.post("/auth", {"login": alice.email, "password": PASSWORD}).url == INVITE


def test_resetting_a_password_keeps_the_invite(client, alice, mailoutbox):
    client.get(f"/auth?next={INVITE}")
    client.post("/auth/reset", {"email": alice.email})
    form = client.get(link_in(mailoutbox[0])).url
    assert client.post(form, {"password1": "another horse", "password2": "another horse"}).url == INVITE


def test_an_invite_is_followed_once_and_never_to_another_site(client, alice):
    for wanted, reached in [(INVITE, INVITE), ("//example.com", "/play")]:
        client.get("/auth", {"next": wanted})
        assert client.post("/auth", {"login": alice.email, "password": PASSWORD}).url == reached
        client.post("/auth/signout")


def test_going_back_through_google_once_signed_in_reports_no_failure(google, client):
    through_google(google, client, "newt@gmail.com")
    assert "Welcome, newt!" in client.post("/auth/google/signup", {"username": "newt"}, follow=True).text
    assert client.get("/auth/google/callback?code=spent&state=spent").url == "/play"
    assert "Google is linked" in client.get("/auth/google/link?key=spent", follow=True).text


def test_somebody_who_has_only_google_sets_a_password_before_changing_their_address(google, client):
    through_google(google, client, "newt@gmail.com")
    client.post("/auth/google/signup", {"username": "newt"})
    asked = client.post("/account/email", {"email": "new@example.com", "action_add": ""})
    assert asked.url == "/account/password/set?next=/account/email"
    assert client.post(asked.url, {"password1": PASSWORD, "password2": PASSWORD}).url == "/account/email"
    assert SocialAccount.objects.exists()


@pytest.fixture
def refusing_server(monkeypatch):
    def refuse(message, **options):
        raise SMTPRecipientsRefused({message.to[0]: (550, b"No such user")})

    monkeypatch.setattr(EmailMessage, "send", refuse)


@pytest.mark.usefixtures("refusing_server")
def test_an_address_that_the_mail_server_refuses_is_no_outage_and_gives_no_account_away(client, alice):
    replies = [client.post("/auth/reset", {"email": email}) for email in (alice.email, "nobody@example.com")]
    assert [each.get("Location") for each in replies] == ["/auth/reset/sent"] * 2
    form = {"username": "pippa", "email": "pippa@exmaple.com", "password1": PASSWORD}
    assert "Check how it is spelt" in client.post("/auth/signup", form, follow=True).text
