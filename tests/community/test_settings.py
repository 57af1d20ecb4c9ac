"""The site's name, look and defaults."""

from io import BytesIO

import pytest
from django.core import mail
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from arena.rooms import actions, settings
from community.models import DEFAULT_ACCENT, site_settings
from harness.factories import make_user, store_pet
from tests.support import tournaments
from tests.support.community import browser_of, set_site

FORM = {
    "name": "Friday <Club>",
    "accent": "#FF9BE0",
    "notice": "Finals at <b>six</b>",
    "has_shop": "on",
    "language": "en",
}


@pytest.fixture
def save(db):
    admin = browser_of(make_user("boss", is_staff=True, is_superuser=True))
    return lambda **fields: admin.post("/admin/community/sitesettings/", FORM | fields)


def picture(kind, size=(300, 200)):
    file = BytesIO()
    Image.new("RGB", size, "red").save(file, kind)
    return SimpleUploadedFile(f"logo.{kind.lower()}", file.getvalue())


def test_the_name_colour_and_notice_reach_pages_as_text(save, pets):
    assert save().status_code == 302
    for path in ["/", "/auth", "/brains", "/leaderboard", pets[0].get_absolute_url(), "/manifest.json"]:
        assert "Codex Arena" not in browser_of().get(path).text
    home = browser_of().get("/").text
    assert "Friday &lt;Club&gt;</title>" in home
    assert "--accent: #ff9be0" in home
    assert 'og:description" content="Finals at &lt;b&gt;six' in home


def test_the_name_reaches_mail(save, alice):
    save(name="王家, Inc.")
    browser_of().post("/auth/reset", {"email": alice.email})
    (sent,) = mail.outbox
    assert sent.subject.startswith("[王家, Inc.] ")
    assert "alice on 王家, Inc." in sent.body
    assert "Codex Arena" not in sent.message().as_string()


def test_a_link_preview_is_drawn_again_in_the_new_look(save):
    path = f"{store_pet().get_absolute_url()}/preview.png"
    before = browser_of().get(path)
    save(new_logo=picture("JPEG"))
    after = browser_of().get(path, headers={"If-None-Match": before["ETag"]})
    card = Image.open(BytesIO(after.content)).convert("RGB")
    assert card.getpixel((52, 52)) == pytest.approx((255, 0, 0), abs=8)
    assert card.getpixel((300, 57)) == (0xFF, 0x9B, 0xE0)


def test_a_logo_is_made_square_stays_through_other_changes_and_can_be_removed(save):
    save(new_logo=picture("WEBP"))
    save(name="Renamed")
    assert Image.open(BytesIO(browser_of().get(site_settings().logo_url).content)).size == (256, 256)
    save(remove_logo="on")
    assert browser_of().get("/logo.png").status_code == 404


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"accent": "#000080"}, "too dark to read"),
        ({"accent": "red;x:y"}, "written like #c6ff3e"),
        ({"new_logo": SimpleUploadedFile("logo.svg", b"<svg/>")}, "An SVG must be exported"),
        ({"email_domains": "example.org"}, "sends no mail"),
        ({"email_domains": "*"}, "valid domain name"),
    ],
)
def test_a_bad_setting_is_refused_with_its_cause(save, fields, message):
    assert message in save(**fields).text
    assert site_settings().accent == DEFAULT_ACCENT


def test_a_hidden_shop_has_no_pages_and_no_links(pets, alice):
    set_site(has_shop=False)
    client = browser_of(alice)
    assert {
        client.get("/shop").status_code,
        client.post("/shop").status_code,
        client.get("/wallet").status_code,
    } == {404}
    for path in ["/", "/collection", "/docs", "/account", "/account/delete", "/play"]:
        page = client.get(path).text.lower()
        assert "wallet" not in page, path
        assert "/shop" not in page, path


def test_even_stats_are_the_default_for_what_is_new_and_can_be_turned_off(pets, alice):
    earlier = actions.create_room(alice, public=False)
    set_site(even_stats=True)
    made = [earlier, actions.create_room(alice, public=False), tournaments.make_tournament(alice).any_room]
    made.append(tournaments.make_tournament(alice, stats="real").any_room)
    assert [settings.values(room)["stats"] for room in made] == ["real", "even", "even", "real"]
    cast = browser_of().get("/practice").context["cast"]
    assert len({value for member in cast for value in member["stats"].values()}) == 1
