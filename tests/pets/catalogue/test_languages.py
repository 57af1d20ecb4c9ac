import html
import re
from datetime import timedelta

import pytest
from django.utils import translation

from harness.factories import make_pet, store_pet
from pets.format.lineup import Lineup
from pets.lineups import lineup_response
from pets.models import Pet, StoredLineup
from tests.support.community import set_site

pytestmark = pytest.mark.django_db
LANGUAGES = ("en", "es", "zh-hans")


def page_in(client, language, path):
    return client.get(path, headers={"Accept-Language": language}).text


def picture_of(client, language):
    return html.unescape(
        re.search(r'og:image" content="([^"]+)', page_in(client, language, "/pets/mochi"))[1]
    )


def stored():
    return [*Pet.objects.values_list("preview"), *StoredLineup.objects.order_by("pk").values_list("drawn_at")]


def test_remembered_cards_and_menus_keep_to_their_language(client):
    make_pet(move="slam")
    for language, title in zip(LANGUAGES, ("Slam", "Pisotón", "震地"), strict=True):
        page = page_in(client, language, "/pets")
        assert f">{title}</span>" in page
        assert f">{title}</option>" in page


def test_a_pets_preview_is_drawn_once_in_each_language(client):
    store_pet(author="Ada")
    urls = [picture_of(client, language) for language in LANGUAGES]
    assert [url.partition("&lang=")[2] for url in urls] == ["", "es", "zh-hans"]
    first, kept = [client.get(url) for url in urls], stored()
    assert len({each.content for each in first}) == len({each["ETag"] for each in first}) == 3
    assert [client.get(url).content for url in urls] == [each.content for each in first]
    assert stored() == kept


def test_an_english_page_names_its_language_on_a_site_that_has_another(client):
    make_pet("mochi")
    set_site(language="es")
    assert picture_of(client, "en").endswith("lang=en")


def test_languages_that_alternate_do_not_redraw_a_lineup(rf):
    def fetch(language):
        with translation.override(language):
            return lineup_response(rf.get("/"), "room-1", Lineup(language, "", []), keep=timedelta(days=1))

    first, kept = [fetch(each).content for each in ("en", "es")], stored()
    assert [fetch(each).content for each in ("en", "es")] == first
    assert (len(kept), stored()) == (2, kept)
