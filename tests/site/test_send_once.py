"""Every form that creates something, sent twice at once, creates one."""

import re
import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import httpx
import pytest
from django.apps import apps
from django.conf import settings
from django.db import connection
from django.test import Client

from harness.entrants import FORM
from harness.factories import PASSWORD, make_pet
from harness.packages import package_files
from harness.waiting import wait_for
from tests.support.rooms import room_of
from tests.support.submitting import uploads
from tests.support.tournaments import make_tournament

SIGN_UP = {"username": "pippa", "email": "pippa@example.com", "password1": PASSWORD}
# The page, where its form goes, the fields, and what it creates.
FOR_ANYONE = {
    "entering": ("{tournament}", "{tournament}/enter", {"nickname": "Pip"}, "tournaments.Entry"),
    "reporting a name": ("{tournament}", "{tournament}/report", {"id": 0}, "tournaments.NameReport"),
    "reporting a pet": (
        "/pets/mochi/report",
        "/pets/mochi/report",
        {"kind": "other", "details": "Not theirs.", "contact": "a@example.com"},
        "moderation.Report",
    ),
}
FOR_VISITORS = {
    "a nickname": ("{room}", "{room}", {"nickname": "Pip"}, "arena.Player"),
    "signing up": ("/auth/signup", "/auth/signup", SIGN_UP, "accounts.User"),
}
FOR_ACCOUNTS = {
    "a tournament": ("/tournaments/new", "/tournaments/new", FORM, "tournaments.Tournament"),
    "a room": ("/play", "/play", {"visibility": "private"}, "arena.Room"),
    "a token": ("/submissions/tokens", "/submissions/tokens", {"name": "Laptop"}, "pets.ApiToken"),
    "a pet": ("/submit", "/submit", {"license": "MIT"}, "pets.Pet"),
    "a purchase": ("/shop", "/shop", {"nonce": "a"}, "shop.Purchase"),
    "play money": ("/wallet", "/wallet/faucet", {}, "accounts.Grant"),
    "an address": (
        "/account/email",
        "/account/email",
        {"email": "new@example.com", "password": PASSWORD, "action_add": ""},
        "account.EmailAddress",
    ),
}
CASES = [
    pytest.param(who, *form, id=f"{name}, {who}")
    for who, forms in [
        ("no session", FOR_ANYONE | FOR_VISITORS),
        ("a session", FOR_ANYONE | FOR_VISITORS),
        ("an account", FOR_ANYONE | FOR_ACCOUNTS),
    ]
    for name, form in forms.items()
]


def hidden_fields(page):
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page))


@pytest.mark.parametrize(("who", "page", "action", "fields", "model"), CASES)
def test_a_form_that_is_sent_twice_at_once_creates_one(
    transactional_db, pets, alice, bob, who, page, action, fields, model
):
    make_pet("mochi")
    paths = {"tournament": make_tournament(bob).get_absolute_url(), "room": room_of(bob).get_absolute_url()}
    browser, rows = Client(), apps.get_model(model).objects
    if who == "an account":
        browser.force_login(alice)
    elif who == "a session":
        browser.session.save()
    form, before = hidden_fields(browser.get(page.format(**paths)).text) | fields, rows.count()

    def send(_):
        tab = Client(enforce_csrf_checks=True)
        tab.cookies.load({name: cookie.value for name, cookie in browser.cookies.items()})
        files = {"files": uploads(package_files())} if action == "/submit" else {}
        reply = tab.post(action.format(**paths), form | files)
        connection.close()
        return (
            reply.status_code,
            reply.get("Location"),
            {name: each.value for name, each in reply.cookies.items()},
        )

    with ThreadPoolExecutor() as threads:
        first, second = threads.map(send, range(2))
    assert (first[0], rows.count() - before) == (302, 1)
    assert second == first


def test_every_form_that_posts_has_the_token_that_tells_its_sendings_apart():
    templates = [path.read_text() for path in settings.TEMPLATES[0]["DIRS"][0].rglob("*.html")]
    forms = [
        form
        for text in templates
        for form in re.findall(r'<form[^>]*method="post".*?</form>', text, re.DOTALL)
    ]
    assert len(forms) > 30
    assert [form for form in forms if "csrf_token" not in form and "accounts/_fields.html" not in form] == []


def test_the_same_form_from_a_new_page_is_a_new_action(client, pets, alice):
    client.force_login(alice)
    rooms = {
        client.post("/play", hidden_fields(client.get("/play").text) | {"visibility": "public"}).url
        for _ in range(2)
    }
    assert len(rooms) == 2


def test_a_browser_that_hangs_up_on_its_first_sending_is_signed_in_by_its_second(site):
    with httpx.Client(base_url=site.url, timeout=60) as browser:
        form = hidden_fields(browser.get("/auth/signup").text) | SIGN_UP
        body = urlencode(form)
        with socket.create_connection(("127.0.0.1", site.port)) as line:
            line.sendall(
                f"POST /auth/signup HTTP/1.1\r\nHost: 127.0.0.1:{site.port}\r\nContent-Length: {len(body)}\r\n"
                f"Cookie: csrftoken={browser.cookies['csrftoken']}\r\n"
                f"Content-Type: application/x-www-form-urlencoded\r\n\r\n{body}".encode()
            )
            wait_for(
                lambda: site.python("result = User.objects.filter(handle='pippa').exists()"), "the account"
            )
        assert "pippa" in browser.post("/auth/signup", data=form, follow_redirects=True).text
        assert browser.get("/account").status_code == 200


def test_no_page_is_kept_for_back_to_show_and_a_buttons_address_leads_to_its_page(client, pets, alice):
    page = make_tournament(alice).get_absolute_url()
    for path in ("/", "/gauntlet", "/leaderboard", "/players/alice", "/pets"):
        assert "no-store" in client.get(path)["Cache-Control"], path
    assert client.get(f"{page}/enter", headers={"Accept": "text/html"}).url == page
