"""Pressing a button in a tab whose session has ended, or has been replaced."""

import re

import pytest
from django.test import Client

from accounts.models import Grant
from harness.factories import PASSWORD
from tests.accounts.pages import is_signed_in, notices, sign_in

pytestmark = pytest.mark.django_db
SITE = "http://testserver"
STALE = {"csrfmiddlewaretoken": "a" * 64}


def press_then_sign_in(client, user, action, **headers):
    asked = client.post(action, headers=headers, follow=True)
    assert notices(asked) == ["You are not signed in, so that was not done. Sign in, and try it again."]
    back = asked.context["redirect_field_value"]
    form = {"login": user.email, "password": PASSWORD, "next": back}
    return client.post("/auth", form, follow=True, headers={"Accept": "text/html"})


@pytest.fixture
def browser(alice):
    client = Client(enforce_csrf_checks=True)
    client.force_login(alice)
    client.get("/account")
    return client


@pytest.mark.parametrize(
    ("action", "page"),
    [
        ("/wallet/faucet", "/wallet"),
        ("/collection/fighter", "/collection?sort=name"),
        ("/collection/fighter", "/shop/receipts"),
        ("/collection/claim", "/collection"),
        ("/account/google/unlink", "/account"),
    ],
)
def test_signing_in_leads_back_to_the_button_and_says_that_nothing_was_done(client, alice, action, page):
    landed = press_then_sign_in(client, alice, action, Referer=SITE + page)
    assert (landed.status_code, landed.redirect_chain[-1][0]) == (200, page)
    assert not Grant.objects.exclude(occasion=Grant.WELCOME).exists()
    assert client.get(action).status_code == 405


@pytest.mark.parametrize(
    "referer", ["", "https://example.com/x", f"{SITE}.example.com/", f"{SITE}//example.com"]
)
def test_without_a_referer_of_ours_it_leads_to_the_page_above_the_button(client, alice, referer):
    assert (
        press_then_sign_in(client, alice, "/wallet/faucet", Referer=referer).redirect_chain[-1][0]
        == "/wallet"
    )


def test_opening_a_buttons_address_gets_the_sites_own_page_and_a_way_back(signed_in):
    page = signed_in.get("/wallet/faucet")
    assert (page.status_code, page["Allow"]) == (405, "POST")
    assert 'href="/wallet">Back to the page' in page.text


def test_sign_out_works_in_a_tab_from_before_the_latest_sign_in(browser):
    for _ in range(2):
        assert browser.post("/auth/signout", STALE, headers={"Origin": SITE}).url == "/"
        assert not is_signed_in(browser)


@pytest.mark.parametrize("headers", [{}, {"Origin": "https://example.com"}, {"Origin": "null"}])
def test_another_sites_page_cannot_sign_anybody_out_but_they_are_asked(browser, headers):
    page = browser.post("/auth/signout", STALE, headers=headers, follow=True).text
    assert is_signed_in(browser)
    assert "Sign out?" in page
    browser.post("/auth/signout", {"csrfmiddlewaretoken": re.search(r'token" value="(\w+)"', page)[1]})
    assert not is_signed_in(browser)


def test_any_other_stale_form_does_nothing_and_links_to_its_page(browser):
    page = browser.post("/wallet/faucet", STALE, headers={"Referer": f"{SITE}/wallet?page=2"})
    assert page.status_code == 403
    assert 'href="/wallet?page=2">Back to the page' in page.text
    assert not Grant.objects.exclude(occasion=Grant.WELCOME).exists()


def test_a_second_sign_in_tab_leads_on_once_the_first_has_signed_in(browser, alice):
    page = sign_in(browser, alice.email, headers={"Referer": f"{SITE}/auth?next=/wallet"}, follow=True)
    assert (page.status_code, page.redirect_chain[-1][0]) == (200, "/wallet")
