"""The cards that lead a signed-in player on, from the home page and from an empty lobby."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from harness.factories import give_pet, make_pet, make_user
from pets.models import Pet
from solo.daily.drawing import PETS
from solo.gauntlet.stages import STAGES
from tests.support.rooms import room_of
from tests.support.solo import easy_challenge, mark_cleared, start_daily, win
from tests.support.tournaments import make_tournament, started
from tournaments.models import Tournament

on_both_pages = pytest.mark.parametrize("path", ["/", "/play"])


@pytest.fixture
def player(client, alice):
    bundled = [make_pet(slug, source=Pet.Source.BUNDLED) for slug in PETS]
    give_pet(alice, bundled[0])
    client.force_login(alice)
    return alice


def somebody(handle):
    user = make_user(handle)
    give_pet(user, make_pet(f"{handle}-pet"))
    return user


def cards(client, path="/"):
    found = re.search(r'<nav class="up-next".*?</nav>', client.get(path).text, re.DOTALL)
    return found[0] if found else ""


def links(client, path="/"):
    return re.findall(r'<a [^>]*href="([^"]+)"', cards(client, path))


@on_both_pages
def test_a_new_account_is_led_to_the_lesson_and_later_to_its_next_stage(client, player, path):
    assert links(client, path) == ["/lesson", "/gauntlet/opening-bell", "/daily"]
    mark_cleared(player, "opening-bell")
    assert links(client, path) == ["/gauntlet/big-swing", "/daily"]


@on_both_pages
def test_a_visitor_gets_no_cards(client, db, path):
    assert cards(client, path) == ""


@on_both_pages
def test_a_site_with_no_pets_yet_still_shows_its_pages(client, alice, path):
    client.force_login(alice)
    assert "/daily" in links(client, path)


def test_a_cleared_gauntlet_leads_back_to_its_map(client, player):
    mark_cleared(player, *STAGES)
    assert links(client)[0] == "/gauntlet"


def test_the_daily_card_says_whether_the_streak_is_safe(client, player, monkeypatch):
    noon = timezone.now().replace(hour=12)
    monkeypatch.setattr(timezone, "now", lambda: noon)
    assert "Win to start a streak" in cards(client)
    easy_challenge()
    run = win(start_daily(player))
    assert f"1-day streak</strong> · won with {run.score:,}" in cards(client)
    monkeypatch.setattr(timezone, "now", lambda: noon + timedelta(days=1))
    assert "1-day streak</strong> · win to keep it" in cards(client)


def test_the_home_page_prefers_a_public_room_with_a_free_seat(client, player):
    free = room_of(somebody("carla"), public=True)
    room_of(somebody("dmitri"), public=True, bots=7)
    room_of(somebody("erin"))
    assert [link for link in links(client) if link.startswith("/play/")] == [free.get_absolute_url()]
    assert cards(client, "/play") == ""


@on_both_pages
def test_only_a_public_tournament_that_can_still_be_entered_is_offered(client, player, path):
    make_tournament(somebody("carla"), public=False)
    hidden = make_tournament(somebody("dmitri"))
    started(somebody("erin"), 4)
    Tournament.objects.filter(pk=hidden.pk).update(is_hidden=True)
    assert "ournament" not in cards(client, path)
    coming = make_tournament(somebody("farid"))
    Tournament.objects.filter(pk=coming.pk).update(name="<b>Cup")
    assert links(client, path)[-1] == coming.get_absolute_url()
    assert "&lt;b&gt;Cup" in cards(client, path)


def test_a_tournament_that_the_player_has_entered_comes_before_a_sooner_one(client, player):
    make_tournament(somebody("carla"))
    entered = make_tournament(somebody("dmitri"), [player])
    assert links(client)[-1] == entered.get_absolute_url()
    assert "Your tournament" in cards(client)


def test_more_rooms_tournaments_and_runs_cost_no_more_queries(client, player):
    def queries_after_adding(handle, *slugs):
        room_of(somebody(handle), public=True, bots=2)
        make_tournament(somebody(f"{handle}2"), 2)
        mark_cleared(player, *slugs)
        client.get("/")
        with CaptureQueriesContext(connection) as queries:
            client.get("/")
        return len(queries)

    assert queries_after_adding("carla") == queries_after_adding("dmitri", "opening-bell", "big-swing")
