"""A class behind one address gets in, and guessing stays slow. Every test client has the same address."""

import time
from dataclasses import replace
from functools import partial

import pytest
from django.test import Client

from accounts.auth import limits
from accounts.models import User
from harness.factories import PASSWORD, make_user
from tests.accounts.mail import reset_password
from tests.accounts.pages import is_signed_in, sign_in, sign_up
from tests.accounts.racing import all_at_once

pytestmark = pytest.mark.django_db
CLASS = [f"pupil{number}" for number in range(40)]


def lower_limit(monkeypatch, name, allowed):
    monkeypatch.setattr(limits, name, replace(getattr(limits, name), allowed=allowed))


def wait_of(response):
    assert response.status_code == 429
    return int(response["Retry-After"])


def test_a_class_of_forty_signs_up_after_a_refused_form_each(client):
    for handle in CLASS:
        client.cookies.clear()
        assert sign_up(client, handle, f"{handle}@example.com", password1="short").status_code == 200
        assert sign_up(client, handle, f"{handle}@example.com").url == "/play"


def test_a_class_of_forty_signs_in_after_three_typos_each(client):
    pupils = list(map(make_user, CLASS))
    for pupil in pupils * 3:
        assert sign_in(client, pupil.email, "a typo").status_code == 200
    for pupil in pupils:
        client.cookies.clear()
        assert sign_in(client, pupil.email).url == "/play"


def test_a_class_of_forty_asks_for_password_resets(client, mailoutbox):
    for pupil in map(make_user, CLASS):
        client.post("/auth/reset", {"email": pupil.email})
    assert len(mailoutbox) == len(CLASS)


def test_only_accepted_forms_count_as_sign_ups_and_a_refusal_keeps_what_was_typed(monkeypatch):
    lower_limit(monkeypatch, "SIGN_UPS", 1)
    for _ in range(2):
        sign_up(Client(), "no spaces allowed")
    assert sign_up(Client()).url == "/play"
    refused = sign_up(Client(), "second", "second@example.com")
    assert 500 < wait_of(refused) <= 600
    assert "Too many new accounts from your network" in refused.text
    assert 'value="second@example.com"' in refused.text
    assert User.objects.count() == 1


def test_guessing_one_accounts_password_is_limited_from_any_address_until_the_wait_is_over(
    client, alice, monkeypatch, settings
):
    # Redis keeps its own time, which the test cannot move on.
    settings.CACHES = {
        name: {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"} for name in settings.CACHES
    }
    for number in range(5):
        sign_in(client, alice.email, "wrong", REMOTE_ADDR=f"192.0.2.{number}")
    refused = sign_in(client, alice.email.upper())
    assert "Too many failed sign-ins" in refused.text
    later = time.time() + wait_of(refused)
    monkeypatch.setattr(time, "time", lambda: later)
    assert sign_in(client, alice.email).url == "/play"


@pytest.mark.django_db(transaction=True)
def test_guesses_sent_at_once_get_no_extra_tries(alice):
    answers = all_at_once([partial(sign_in, Client(), alice.email, "wrong") for _ in range(8)])
    assert sorted(answer.status_code for answer in answers) == [200] * 5 + [429] * 3


def test_guessing_across_accounts_is_limited_for_the_whole_network(client, alice, bob, monkeypatch):
    lower_limit(monkeypatch, "FAILURES_BY_NETWORK", 3)
    for number in range(3):
        assert sign_in(Client(), bob.email, REMOTE_ADDR="2001:db8::b0b").url == "/play"
        guess = sign_in(client, f"user{number}@example.com", REMOTE_ADDR=f"2001:db8::{number}")
        assert guess.status_code == 200
    assert 800 < wait_of(sign_in(client, alice.email, REMOTE_ADDR="2001:db8::99")) <= 900
    assert sign_in(client, alice.email, REMOTE_ADDR="2001:db8:1::1").url == "/play"


def test_one_person_who_keeps_retrying_does_not_lock_out_their_network(client, alice, bob, monkeypatch):
    lower_limit(monkeypatch, "FAILURES_BY_NETWORK", 6)
    for _ in range(8):
        sign_in(client, alice.email, "wrong")
    assert sign_in(client, bob.email).url == "/play"


def test_a_reset_lifts_the_limit_on_its_account(client, alice, mailoutbox):
    for _ in range(6):
        sign_in(client, alice.email, "wrong")
    reset_password(Client(), alice.email, mailoutbox)
    sign_in(client, alice.email, "a new phrase")
    assert is_signed_in(client)


def test_a_flood_of_forms_from_one_address_gets_the_sites_own_page(client, monkeypatch):
    lower_limit(monkeypatch, "FORMS", 2)
    answers = [client.post("/auth", {}) for _ in range(3)]
    assert answers[1].status_code == 200
    assert 500 < wait_of(answers[2]) <= 600
    assert "Slow down · Codex Arena" in answers[2].text
    assert sign_up(client).url == "/play"


@pytest.mark.parametrize(
    ("path", "fields", "allowed", "seconds"),
    [
        ("/auth/reset", {"email": "nobody@example.com"}, 5, 60),
        ("/account/password", {"oldpassword": "a guess"}, 5, 60),
        ("/account/email", {"action_add": "", "password": PASSWORD}, 10, 60),
        ("/account/delete", {}, 5, 300),
    ],
)
def test_every_limit_says_how_long_to_wait(signed_in, path, fields, allowed, seconds):
    answers = [signed_in.post(path, fields) for _ in range(allowed + 1)]
    assert answers[-2].status_code != 429
    assert seconds / 2 < wait_of(answers[-1]) <= seconds
    assert "Slow down · Codex Arena" in answers[-1].text
