from datetime import date

import pytest
from django.utils import translation

from arena.engine import CURRENT_RULES
from solo import results
from solo.daily.drawing import draw
from solo.gauntlet.stages import STAGES
from solo.models import Challenge
from tests.support.solo import easy_challenge, mark_cleared, start_daily, win


def test_a_visitor_can_try_the_first_chapter_unrecorded(client, bundled):
    pages = [client.get(stage.get_absolute_url()) for stage in STAGES.values()]
    assert ["data-start" in page.text for page in pages] == [True] * 5 + [False] * 20
    assert "socket" not in pages[0].context["fight"]


def test_the_map_leads_to_the_next_stage_and_later_ones_are_locked(client, player):
    client.force_login(player)
    mark_cleared(player, "opening-bell")
    page = client.get("/gauntlet").text
    assert 'href="/gauntlet/big-swing">Play stage 2' in page
    assert page.count("data-locked") == len(STAGES) - 5
    assert client.get("/gauntlet/big-swing").context["fight"]["start"] == "/gauntlet/big-swing/runs"
    assert "This stage is locked" in client.get("/gauntlet/pillar-to-post").text


def test_the_end_of_the_gauntlet_is_no_dead_end(client, player):
    client.force_login(player)
    mark_cleared(player, *STAGES)
    assert "You have run the whole gauntlet" in client.get("/gauntlet").text
    assert "You ran the gauntlet!" in client.get("/gauntlet/three-am").text


def test_today_is_ranked_only_for_an_account_and_a_past_day_for_nobody(client, player, wait):
    challenge, run = easy_challenge(), win(start_daily(player))
    visitors = client.get("/daily")
    assert visitors.context["fight"]["setup"] == challenge.setup
    assert f'href="{run.get_absolute_url()}"' in visitors.text
    client.force_login(player)
    assert "socket" in client.get(challenge.get_absolute_url()).context["fight"]
    wait(days=1)
    past = client.get(challenge.get_absolute_url())
    assert ("socket" in past.context["fight"], "Fight unranked" in past.text) == (False, True)
    assert f"<bdi>alice</bdi> led with {run.score:,} · 1 on the board" in client.get("/daily/archive").text


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("/gauntlet/nowhere", "no such stage"),
        ("/daily/soon", "ends in its date"),
        ("/daily/9999-12-31", "opens at midnight"),
        ("/daily/2001-01-01", "had no challenge on that day"),
    ],
)
def test_a_wrong_address_says_what_is_wrong(client, bundled, path, message):
    page = client.get(path)
    assert (page.status_code, message in page.text) == (404, True)


@pytest.mark.parametrize(
    "path", ["/lesson", "/gauntlet", "/gauntlet/opening-bell", "/daily", "/daily/archive"]
)
def test_a_site_with_no_pets_yet_says_so(client, db, path):
    assert "still fetching its first pets" in client.get(path).text


@pytest.mark.parametrize("language", ["zh-hans", "es"])
def test_every_stage_is_translated_and_names_its_cast(client, bundled, language):
    for stage in STAGES.values():
        page = client.get(stage.get_absolute_url(), headers={"Accept-Language": language})
        assert page.context["tip"] != stage.english_tip
        assert "{" not in page.context["idea"]
        assert not {text for text, _ in page.context["goals"]} & set(stage.trial.star_goals)


def test_an_old_challenge_is_stored_in_english_and_shown_translated(client, bundled):
    monday = date(2024, 1, 1)
    with translation.override("es"):
        old = Challenge.objects.create(day=monday, rules=CURRENT_RULES, design=draw(monday))
    page = client.get(old.get_absolute_url(), headers={"Accept-Language": "es"})
    assert old.design["title"] == "Duel"
    assert ("<h1>Duelo: " in page.text, "Gana el combate" in page.text) == (True, True)


def test_a_runs_note_is_shown_in_its_readers_language(client, player):
    easy_challenge()
    run = win(start_daily(player))
    run.note = results.COPIED
    run.save()
    client.force_login(player)
    assert "Este intento" in client.get(f"/runs/{run.pk}", headers={"Accept-Language": "es"}).json()["note"]


def test_the_board_and_the_archive_show_display_names(client, player):
    easy_challenge()
    win(start_daily(player))
    player.display_name = "小明"
    player.save(update_fields=["display_name"])
    assert ["小明" in client.get(path).text for path in ("/daily", "/daily/archive")] == [True, True]
