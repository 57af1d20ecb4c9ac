"""Each reader is answered in their own language, and programs in English."""

import re

import pytest
from django.urls import reverse
from django.utils import translation

from foundation import translation as without_django
from pets.moves import MOVES

pytestmark = pytest.mark.django_db


def language_of(response):
    return re.search(r'<html lang="([^"]+)"', response.text)[1].lower()


@pytest.mark.parametrize(
    ("asked", "given"), [("zh-CN,zh;q=0.9", "zh-hans"), ("es-MX", "es"), ("fr, es;q=0.5", "es"), ("fr", "en")]
)
def test_a_page_follows_the_browser(client, asked, given):
    response = client.get("/", headers={"Accept-Language": asked})
    assert language_of(response) == given
    assert "Accept-Language" in response["Vary"]


def test_the_switch_is_remembered_and_outranks_the_browser(client):
    response = client.post(reverse("set_language"), {"language": "zh-hans", "next": "/docs"})
    assert response["Location"] == "/docs"
    assert response.cookies["django_language"]["max-age"] >= 300 * 24 * 3600
    assert language_of(client.get("/", headers={"Accept-Language": "es"})) == "zh-hans"


@pytest.mark.parametrize("language", ["zh-hans", "es"])
def test_the_switch_names_each_language_in_that_language(client, language):
    page = client.get("/", headers={"Accept-Language": language}).text
    assert set(re.findall(r'<button name="language"[^>]*>([^<]*)', page)) == {
        "English",
        "简体中文",
        "Español",
    }


def test_a_page_loads_the_words_of_its_own_language_alone(client):
    def scripts(language):
        page = client.get("/practice", headers={"Accept-Language": language}).text
        return re.findall(r'src="([^"]*/words[^"]*)"', page)

    assert scripts("en") == []
    (spanish,) = scripts("es")
    words = client.get(spanish, headers={"Accept-Language": "zh-CN"})
    assert "Se acab" in words.text
    assert not re.search(r"\\u[4-9][0-9a-f]{3}", words.text)


def test_the_api_answers_in_english(client):
    answers = [client.get("/api/pets/none", headers={"Accept-Language": each}) for each in ("en", "zh-CN")]
    assert answers[0].status_code == 404
    assert answers[0].json() == answers[1].json()


def test_code_that_also_runs_without_django_follows_its_language():
    with translation.override("es"):
        assert MOVES["fireball"].title == without_django.gettext("Fireball") == "Bola de fuego"
    assert MOVES["fireball"].title == "Fireball"
