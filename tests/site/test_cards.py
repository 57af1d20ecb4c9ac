import html
import random
import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest
from PIL import Image

from accounts.models import User
from brains import entering, ladder
from brains.models import Brain
from codexarena import cards
from harness.factories import give_pet, store_pet
from mastery.models import Mastery
from pets.files import write_file
from pets.format import images
from pets.models import Pet
from rankings.models import PetTotal
from tests.support.brains import IDLER
from tests.support.community import browser_of, set_site

SVG = "{http://www.w3.org/2000/svg}"
PET, PLAYER = "/pets/mochi", "/players/alice"


@pytest.fixture
def copy(alice):
    return give_pet(alice, store_pet(author="Ada"))


@pytest.fixture
def pages(alice, copy):
    """Of a pet, its owner and its brain."""
    return [PET, PLAYER, entering.submit(alice, IDLER, copy_id=copy.pk).get_absolute_url()]


def drawing(client, page, query="", **options):
    return ElementTree.fromstring(client.get(f"{page}/card.svg{query}", **options).content)


def texts(*arguments, **options):
    return [each.text for each in drawing(*arguments, **options).iter(f"{SVG}text")]


def statuses(client, pages):
    return [client.get(f"{page}/card.svg").status_code for page in pages]


def test_each_card_names_its_subject_its_artist_and_its_record(client, copy, pages):
    PetTotal.objects.create(pet=copy.pet, wins=1234, rounds=2000)
    Mastery.objects.create(copy=copy, experience=200)
    User.objects.update(display_name="爱丽丝", points=70)
    set_site(name="Team Arena", accent="#ffcc00")
    wanted = [
        {"Mochi", "1,234", "2,000"},
        {"爱丽丝", "Level 4 · Mochi", "#1", "70"},
        {"Mochi", "Hatchling league · 爱丽丝’s brain", "1500"},
    ]
    for page, own in zip(pages, wanted, strict=True):
        assert own | {"TEAM ARENA", "Art by Ada · CC0 1.0"} <= set(texts(client, page))
        assert "#ffcc00" in client.get(f"{page}/card.svg").text


def test_a_boss_has_a_card(client, copy):
    ladder.open_ladder("default")
    assert {"The Reader", "Boss of the Master league"} <= set(texts(client, "/brains/reader"))


def test_a_card_loads_nothing_and_its_policy_lets_it_move(client, copy):
    reply = client.get(f"{PET}/card.svg")
    assert reply["Content-Type"].startswith("image/svg+xml")
    policy = set(reply["Content-Security-Policy"].split("; "))
    assert {"default-src 'none'", "img-src data:", "style-src 'unsafe-inline'"} <= policy
    assert all(each.startswith(("#", "data:")) for each in re.findall(r'(?:href="|url\()(.{5})', reply.text))
    assert "<script" not in reply.text
    assert "prefers-reduced-motion" in reply.text


def test_a_noisy_strip_and_the_longest_texts_stay_under_150_kb(client, copy):
    noise = Image.frombytes("RGBA", (864, 156), random.Random(1).randbytes(864 * 156 * 4))
    heaviest_kept = bytes(cards.MOST_STRIP_BYTES)
    Pet.objects.update(name='"' * 80, author="𠀀" * 80)
    for strip in (heaviest_kept, images.lossless_webp(noise)):
        Pet.objects.update(strip=write_file("pets/strip/noise.webp", strip))
        assert len(client.get(f"{PLAYER}/card.svg").content) < 150_000
    sprite = drawing(client, PET).find(f".//{SVG}image").get("href")
    width, height = images.decode(b64decode(sprite.partition(",")[2])).size
    assert width / height == 864 / 156


def test_what_people_wrote_stays_text(client, copy):
    Pet.objects.update(name="<b>A & B</b>", author="]]></text>\x01")
    assert {"<b>A & B</b>", "Art by ]]></text> · CC0 1.0"} <= set(texts(client, PET))


@pytest.mark.parametrize(("letter", "ems"), [("W", 0.6), ("猫", 1), ("🐱", 1.25)])
def test_a_name_shrinks_and_is_then_cut(letter, ems):
    lines = [cards.fit(letter * length, 276, 28, 16) for length in range(1, 81)]
    assert all(len(line.text) * ems * line.size <= 276 for line in lines)
    assert (lines[0], lines[-1].size, lines[-1].text[-1]) == (cards.Line(letter, 28), 16, "…")


def test_a_card_is_cached_briefly_until_what_it_shows_changes(client, copy):
    first = client.get(f"{PLAYER}/card.svg")
    again = client.get(f"{PLAYER}/card.svg", headers={"If-None-Match": first["ETag"]})
    assert again.status_code == 304
    assert first["Cache-Control"] == again["Cache-Control"] == "public, max-age=300"
    assert not first.cookies
    User.objects.update(wins=1)
    assert client.get(f"{PLAYER}/card.svg", headers={"If-None-Match": first["ETag"]}).status_code == 200


@pytest.mark.parametrize(
    "change",
    [{"status": Pet.Status.TAKEN_DOWN}, {"status": Pet.Status.WITHDRAWN}, {"adult": True, "tags": ["nsfw"]}],
)
def test_a_pet_that_may_not_be_shown_leaves_every_card(client, alice, pages, change):
    Pet.objects.update(publisher=alice, **change)
    client.force_login(alice)
    assert statuses(client, pages) == [404, 200, 404]
    assert not re.search("Mochi|Ada|data:", client.get(f"{PLAYER}/card.svg").text)
    assert ["card.svg" in client.get(page).text for page in pages] == [False, True, False]


def test_a_suspension_ends_the_cards_of_a_player_and_their_brain(client, pages):
    User.objects.update(is_active=False)
    assert statuses(client, pages) == [200, 404, 404]


def test_a_brain_that_is_taken_down_or_deleted_has_no_card(client, alice, pages):
    alice.brains.update(is_taken_down=True)
    assert statuses(client, pages) == [200, 200, 404]
    Brain.objects.filter(owner=alice).delete()
    assert statuses(client, pages) == [200, 200, 404]


def test_only_the_address_chooses_the_language(client, copy):
    set_site(language="es")
    client.cookies["django_language"] = "es"
    for query, word in [("", "Wins"), ("?lang=xx", "Wins"), ("?lang=zh-hans", "胜场")]:
        assert word in texts(client, PET, query, headers={"Accept-Language": "es"})
    assert len({client.get(f"{PET}/card.svg?lang={each}")["ETag"] for each in ("en", "es", "zh-hans")}) == 3


@pytest.mark.parametrize(
    ("language", "query"), [("en", ""), ("es", "?lang=es"), ("zh-hans", "?lang=zh-hans")]
)
def test_each_page_offers_its_card(client, pages, language, query):
    Pet.objects.update(name="Mo[chi]")
    for page in pages:
        text = html.unescape(client.get(page, headers={"Accept-Language": language}).text)
        assert f'<img src="{page}/card.svg{query}"' in text
        assert f"](http://testserver{page}/card.svg{query})](http://testserver{page})</pre>" in text
        assert page == PLAYER or r"Mo\[chi\]" in text


def test_a_members_only_site_offers_no_card_and_serves_none_to_a_proxy(client, alice, pages):
    set_site(members_only=True)
    assert statuses(client, pages) == [401] * 3
    assert not any("card.svg" in browser_of(alice).get(page).text for page in pages)
