"""Anyone can type any address, and nobody gains or loses an account by it."""

import pytest
from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from django.contrib.auth import get_user

from accounts.closing import suspend
from accounts.models import User
from harness.factories import PASSWORD
from pets.submissions.models import ApiToken
from tests.accounts.mail import link_in, reset_password
from tests.accounts.pages import ask_to_change

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("email", ["bob@example.com", "nobody@example.com"])
def test_a_new_address_cannot_take_over_without_its_link(signed_in, alice, bob, email):
    ask_to_change(signed_in, email)
    signed_in.post("/account/email", {"email": email, "action_primary": ""})
    assert User.objects.get(pk=alice.pk).email == "alice@example.com"


def test_a_browser_left_signed_in_cannot_change_the_address(signed_in, mailoutbox):
    assert "not your password" in ask_to_change(signed_in, "new@example.com", "a guess").text
    assert mailoutbox == []


@pytest.mark.parametrize("verification", ["optional", "mandatory"])
def test_asking_to_change_to_an_address_does_not_keep_its_owner_from_signing_up(
    signed_in, client, settings, mailoutbox, verification
):
    ask_to_change(signed_in, "newt@example.com")
    settings.ACCOUNT_EMAIL_VERIFICATION = verification
    client.post("/auth/signup", {"username": "newt", "email": "newt@example.com", "password1": PASSWORD})
    client.post(link_in(mailoutbox[-1]))
    assert get_user(client).email == "newt@example.com"
    assert EmailAddress.objects.get(email="newt@example.com").verified


def test_a_reset_closes_every_way_in_that_the_old_password_opened(
    signed_in, client, alice, mailoutbox, django_capture_on_commit_callbacks
):
    ask_to_change(signed_in, "squatter@example.com")
    ApiToken.objects.create(owner=alice)
    with django_capture_on_commit_callbacks(execute=True):
        reset_password(client, alice.email, mailoutbox)
    assert get_user(client) == alice
    assert not ApiToken.objects.exists()
    assert list(EmailAddress.objects.values_list("email", flat=True)) == [alice.email]


def test_a_reset_proves_the_address_so_no_second_link_is_needed(client, alice, settings, mailoutbox):
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    reset_password(client, alice.email, mailoutbox)
    assert get_user(client) == alice


def test_a_reset_from_a_browser_that_is_signed_in_leaves_it_signed_in(signed_in, alice, mailoutbox):
    reset_password(signed_in, alice.email, mailoutbox)
    assert get_user(signed_in) == alice


def test_setting_a_password_does_not_undo_a_suspension_made_meanwhile(alice):
    suspend(User.objects.get())
    get_adapter().set_password(alice, "a new phrase")
    assert not User.objects.get().is_active
    assert User.objects.get().check_password("a new phrase")


def test_the_form_for_a_new_address_labels_its_password(signed_in):
    assert signed_in.get("/account/email").context["form"]["password"].label == "Password"
