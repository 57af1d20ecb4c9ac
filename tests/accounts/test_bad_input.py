import pytest
from django.core.cache import cache

from accounts.models import User
from harness.factories import PASSWORD

pytestmark = pytest.mark.django_db
ODD_TEXT = ["\0", "9" * 30, "²", "a\r\nb", "nowhere", "http://[", "//[", "//℀", "/" + "é" * 3000]
ODD_EMAILS = {
    "long": f"{'a' * 250}@example.com",
    "dotless-i": "alıce@example.com",
    "no-punycode": f"a@{'ü' * 63}.com",
    "mixed-direction": "a@aא.com",
}


@pytest.mark.parametrize("email", ODD_EMAILS.values(), ids=ODD_EMAILS)
def test_an_address_that_cannot_be_stored_or_written_to_is_refused(client, alice, email):
    fields = {"email": email, "username": "newt", "password1": PASSWORD, "password": PASSWORD}
    assert list(client.post("/auth/signup", fields).context["form"].errors) == ["email"]
    client.force_login(alice)
    answer = client.post("/account/email", fields | {"action_add": ""})
    assert list(answer.context["form"].errors) == ["email"]
    assert User.objects.get() == alice


@pytest.mark.parametrize("back", ODD_TEXT, ids=lambda text: ascii(text[:9]))
def test_an_odd_next_still_signs_in_and_out_and_stays_on_the_site(client, alice, back):
    signed_in = client.post("/auth", {"login": alice.email, "password": PASSWORD, "next": back})
    assert signed_in.url == "/play"
    assert client.get("/auth", {"next": back}).url == "/play"
    assert client.post("/auth/signout", {"next": back}).url == "/"


@pytest.mark.parametrize("text", ODD_TEXT, ids=lambda text: ascii(text[:9]))
def test_odd_text_in_any_field_breaks_no_page(client, alice, text):
    names = "q rarity sort page pet next handle email login username ticket seed_hash nonce action_send"
    fields = dict.fromkeys(names.split(), text)
    client.force_login(alice)
    for page in (
        "/collection",
        "/shop/receipts",
        "/auth/reset",
        "/auth/verify/x",
        f"/auth/reset/{'z' * 13}-x",
    ):
        assert client.get(page, fields).status_code == 200
    for page in ("/collection/fighter", "/account", "/account/email", "/auth/reset", "/shop"):
        cache.clear()
        assert client.post(page, fields).status_code < 500
