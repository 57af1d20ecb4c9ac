"""Cards, the profile, and the recap's part."""

import re

import pytest
from django.conf import settings
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import strip_tags

from arena.rounds import referee
from harness.factories import give_pet, make_pet
from mastery.achievements import ACHIEVEMENTS
from mastery.levels import TOP_LEVEL
from tests.support.mastery import Part, fight, idle

WITH_CARDS = ["/collection", "/play/pets", "/play", "/players/alice", "/gauntlet/opening-bell"]


def words(response):
    return " ".join(strip_tags(response.text).split())


@pytest.fixture
def own(client, alice):
    client.force_login(alice)
    return client


@pytest.mark.parametrize("path", WITH_CARDS)
def test_cards_show_the_record_and_the_level_with_no_query_for_each_pet(own, alice, bob, pets, path):
    def queries():
        own.get(path)
        with CaptureQueriesContext(connection) as made:
            assert "Level 2 55 to level 3 1 round 1 win 1 KO" in words(own.get(path))
        return len(made)

    fight(Part(alice, knockouts=1), bob)
    with_few = queries()
    for _ in range(3):
        fight(bob, Part(alice, copy=give_pet(alice)))
        give_pet(alice)
    assert queries() <= with_few


def test_a_pet_to_borrow_shows_no_level(own, pets):
    assert "Level" not in words(own.get("/play/pets?source=borrow"))


def test_a_profile_dates_and_links_what_is_earned_and_shows_the_rest_only_to_its_owner(client, alice, bob):
    assert "Achievements" not in words(client.get("/players/alice"))
    round_ = fight(alice, bob)
    page = client.get("/players/alice")
    assert f'<a class="achievement" href="/rounds/{round_.pk}">' in page.text
    today = timezone.localdate(round_.ended_at)
    assert f"Off the mark Beat another person. {date_format(today)}" in words(page)
    client.force_login(bob)
    assert "Hat trick" not in words(client.get("/players/alice"))
    client.force_login(alice)
    text = words(client.get("/players/alice"))
    assert [each.name for each in ACHIEVEMENTS.values() if str(each.name) not in text] == []
    assert "Beat ten different accounts. 1 of 10" in text


def test_the_recap_tells_of_a_level_and_an_achievement_only_in_the_round_that_gave_them(own, alice, bob):
    give_pet(alice, make_pet(name="<b>Mochi"))
    first, second = fight(alice, bob), fight(alice, bob)
    told = words(own.get(f"/rounds/{first.pk}/earned"))
    assert "&lt;b&gt;Mochi reached level 2, and now carries a white pennant! +30 experience." in told
    assert "Achievement: Off the mark" in told
    assert words(own.get(f"/rounds/{second.pk}/earned")) == "+30 experience. Level 2 30 to level 3"


def test_the_recap_says_why_a_round_gave_nothing(own, alice, bob):
    assert "Nobody fought back" in words(own.get(f"/rounds/{fight(alice, idle(bob)).pk}/earned"))


def test_the_recaps_part_is_empty_for_anyone_else_and_for_a_voided_or_unknown_round(own, alice, bob):
    others, voided, kept = fight(bob, 1), fight(alice, bob), fight(alice, bob)
    referee.overturn(voided.pk)
    assert [own.get(f"/rounds/{pk}/earned").text for pk in (others.pk, voided.pk, "none")] == [""] * 3
    own.logout()
    assert own.get(f"/rounds/{kept.pk}/earned").text == ""


def test_practice_shows_your_pets_level(own, alice, bob):
    fight(alice, bob)
    assert [each["level"] for each in own.get("/practice").context["cast"]] == [2, 1, 1]


def test_the_stylesheet_knows_the_top_level():
    styles = (settings.STATIC_DIR / "mastery/banner.css").read_text()
    assert max(map(int, re.findall(r'data-level="(\d+)"', styles))) == TOP_LEVEL
