"""Changing and correcting an address, and what the site says about the mail that it sends."""

from datetime import timedelta
from pathlib import Path

import pytest
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.contrib.auth import get_user
from django.template import Context, Template
from django.test import Client
from django.utils import timezone

from accounts.models import User
from foundation.assets import ASSETS_DIR
from harness.factories import PASSWORD
from tests.accounts.mail import link_in, reset_password, stop_mail_server
from tests.accounts.pages import ask_to_change, is_signed_in, notices, sign_in, sign_up, through_google

pytestmark = pytest.mark.django_db
TYPO, RIGHT = "newt@exmaple.com", "newt@example.com"


@pytest.fixture
def mandatory(settings):
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"


def send_again(client, email):
    return notices(client.post("/account/email", {"email": email, "action_send": ""}, follow=True))


def test_only_the_address_in_force_signs_in(signed_in, alice, mailoutbox):
    def signing_in():
        return [sign_in(Client(), email).status_code == 302 for email in (alice.email, "new@example.com")]

    ask_to_change(signed_in, "new@example.com")
    assert signing_in() == [True, False]
    signed_in.post(link_in(mailoutbox[-1]))
    assert signing_in() == [False, True]


def test_confirming_the_sign_up_mail_leaves_a_change_under_way(client, mailoutbox):
    sign_up(client)
    ask_to_change(client, "new@example.com")
    sign_up_link, change_link = map(link_in, mailoutbox)
    client.post(sign_up_link)
    assert EmailAddress.objects.get(verified=True).email == RIGHT
    assert "Changing to" in client.get("/account/email").text
    client.post(change_link)
    assert get_user(client).email == EmailAddress.objects.get().email == "new@example.com"


def test_send_the_link_again_sends_it_or_says_why_not(signed_in, mailoutbox):
    sent = ["We sent an email to new@example.com."]
    assert notices(ask_to_change(signed_in, "new@example.com", follow=True)) == sent
    assert [send_again(signed_in, "new@example.com") for _ in range(2)] == [sent, sent]
    [refusal] = send_again(signed_in, "new@example.com")
    assert refusal.startswith("Too many emails to that address. Try again in")
    assert len(mailoutbox) == 3


def test_another_accounts_address_is_told_so_with_no_link_to_confirm_and_no_handle(
    signed_in, bob, mailoutbox
):
    assert notices(ask_to_change(signed_in, bob.email, follow=True)) == [f"We sent an email to {bob.email}."]
    send_again(signed_in, bob.email)
    assert [mail.to for mail in mailoutbox] == [[bob.email]] * 2
    for mail in mailoutbox:
        assert "already has an account" in mail.body
        assert "alice" not in mail.body
        assert "/auth/verify" not in mail.body


@pytest.mark.usefixtures("mandatory")
class TestAMistypedSignUp:
    def test_is_corrected_from_the_page_that_shows_it(self, client, mailoutbox):
        page = sign_up(client, email=TYPO, next="/play/ABCD", follow=True).text
        assert TYPO in page
        assert 'href="/auth/signup?correct&amp;next=/play/ABCD"' in page
        assert client.get("/auth/signup?correct").context["form"].initial == {
            "username": "Newt",
            "email": TYPO,
        }
        sign_up(client, email=RIGHT, password1="another phrase", next="/play/ABCD")
        strangers_link, link = map(link_in, mailoutbox)
        assert "expired" in Client().post(strangers_link).text
        assert client.post(link).url == "/play/ABCD"
        assert (User.objects.get().handle, get_user(client).email) == ("Newt", RIGHT)

    def test_is_corrected_from_another_browser_only_with_its_password(self, client):
        sign_up(Client(), email=TYPO)
        assert list(sign_up(client, password1="another phrase").context["form"].errors) == ["username"]
        sign_up(client)
        assert User.objects.get().email == RIGHT

    def test_gives_up_its_handle_after_a_week(self, client):
        sign_up(Client(), email=TYPO)
        User.objects.update(date_joined=timezone.now() - timedelta(days=7, minutes=1))
        sign_up(client, "newt", password1="another phrase")
        assert User.objects.get().email == RIGHT

    def test_is_kept_when_the_correction_is_refused(self, client):
        sign_up(client, email=TYPO)
        sign_up(client, email="not an address")
        assert User.objects.get().email == TYPO

    @pytest.mark.parametrize("history", ["confirmed", "played"])
    def test_is_never_an_account_that_has_been_confirmed_or_used(self, client, mailoutbox, history):
        sign_up(client, email=TYPO)
        if history == "confirmed":
            Client().post(link_in(mailoutbox[0]))
        else:
            Client().force_login(User.objects.get())
        User.objects.update(date_joined=timezone.now() - timedelta(days=30))
        assert list(sign_up(client).context["form"].errors) == ["username"]
        assert User.objects.get().email == TYPO


@pytest.mark.usefixtures("mandatory")
@pytest.mark.parametrize("email", [RIGHT, "alice@example.com"], ids=["new", "taken"])
def test_the_wait_for_a_link_looks_the_same_whether_or_not_the_address_is_taken(
    client, alice, mailoutbox, email
):
    page = sign_up(client, email=email, follow=True)
    assert f'We sent an email to <b class="anywhere">{email}</b>' in page.text
    assert notices(page) == []
    assert notices(client.post("/auth/verify", follow=True)) == [f"We sent another email to {email}."]
    assert [mail.to for mail in mailoutbox] == [[email]] * 2


@pytest.mark.usefixtures("mandatory")
def test_a_sign_up_with_mail_down_says_so_and_gets_its_link_later(client, settings, mailoutbox):
    working = settings.EMAIL_BACKEND
    stop_mail_server(settings)
    pages = [sign_up(client, follow=True), *(client.post("/auth/verify", follow=True) for _ in range(3))]
    for page in pages:
        assert "could not send its email" in page.text
        assert "We sent" not in page.text
    settings.EMAIL_BACKEND = working
    client.post("/auth/verify")
    client.post(link_in(mailoutbox[0]))
    assert is_signed_in(client)


@pytest.mark.parametrize("email", ["alice@example.com", "nobody@example.com"])
def test_a_reset_with_mail_down_says_only_that_whether_or_not_there_is_an_account(
    client, alice, settings, email
):
    stop_mail_server(settings)
    page = client.post("/auth/reset", {"email": email}, follow=True)
    assert page.status_code == 503
    assert "could not send its email" in page.text
    assert "on its way" not in page.text


def test_a_change_with_mail_down_says_only_that(signed_in, settings):
    stop_mail_server(settings)
    failed = ["The site could not send its email. Try again in a few minutes."]
    assert notices(ask_to_change(signed_in, "new@example.com", follow=True)) == failed
    assert send_again(signed_in, "new@example.com") == failed


def test_every_mail_is_in_our_words_and_has_a_link_that_opens(google, client, bob, settings, mailoutbox):
    sign_up(client)
    new_password = {"password1": "a new phrase", "password2": "a new phrase"}
    client.post("/account/password", {"oldpassword": PASSWORD, **new_password})
    ask_to_change(client, bob.email, "a new phrase")
    client.post("/account/email", {"email": bob.email, "action_remove": ""})
    ask_to_change(client, "new@example.com", "a new phrase")
    client.post(link_in(mailoutbox[-1]))
    reset_password(client, "new@example.com", mailoutbox)

    through_google(google, client, bob.email)
    client.post("/auth/google/link", {"send_link": ""})
    client.post(link_in(mailoutbox[-1]))
    client.post("/account/password/set", new_password)
    client.post("/account/google/unlink", {"identity": bob.socialaccount_set.get().pk})
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    sign_up(Client(), "other", bob.email)

    ours = Path(ASSETS_DIR, "templates").glob("*account/email/*_subject.txt")
    variables = Context({"provider": "Google", "account": SocialAccount(provider="google")})
    assert {mail.subject for mail in mailoutbox} == {
        f"[Codex Arena] {Template(each.read_text()).render(variables).strip()}" for each in ours
    }
    for mail in mailoutbox:
        assert mail.body.endswith("Codex Arena\nhttp://testserver")
        assert client.get(link_in(mail), follow=True).status_code == 200
