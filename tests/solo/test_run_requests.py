"""A gauntlet run is asked for, played in the browser, and handed in."""

import pytest
from django.test import Client
from django.utils import timezone

from arena.rounds import input_log, referee
from harness.factories import PASSWORD
from solo.gauntlet.progress import progress_of
from solo.gauntlet.stages import FIRST_CLEAR_PAYS
from solo.models import Run
from tests.support.solo import chase, easy_challenge, start_daily, win
from tests.support.submitting import signed_in

pytestmark = pytest.mark.usefixtures("player")


def post(client, path, **body):
    return client.post(path, body, "application/json")


def play(client, wait, paused_for=60):
    run = Run.objects.get(pk=post(client, "/gauntlet/opening-bell/runs").json()["round"]["id"])
    run.round.setup["fighters"][1]["role"] = {"behaviour": "dummy", "health": 1}
    run.round.started_at = timezone.now()  # Its default is the real clock, which `wait` does not move.
    run.round.save()
    log, ticks = chase(run)
    wait(seconds=paused_for)
    presses = [[tick, bits] for tick, _, bits in input_log.entries(log)]
    for _ in range(2):
        assert post(client, f"/runs/{run.pk}", presses=presses, ticks=ticks).json() == {"type": "waiting"}
    referee.judge(run.pk)
    return client.get(f"/runs/{run.pk}").json()


def test_a_run_that_was_paused_for_most_of_an_hour_counts(player, wait):
    result = play(signed_in(player), wait, paused_for=3500)
    assert (result["stars"][0], result["points"]) == (True, FIRST_CLEAR_PAYS)


def test_a_visitors_stars_show_on_the_map_and_pass_to_their_account_with_the_points_once(
    client, player, wait
):
    stars = sum(play(client, wait)["stars"])
    play(client, wait)
    assert client.get("/gauntlet").context["progress"].star_count == stars > 0
    client.post("/auth", {"login": player.email, "password": PASSWORD})
    player.refresh_from_db()
    assert (progress_of(player).star_count, player.points) == (stars, FIRST_CLEAR_PAYS)


def test_playing_alone_chooses_no_nickname_for_a_visitor(client, player):
    post(client, "/gauntlet/opening-bell/runs")
    room = signed_in(player).post("/play", {"visibility": "private"}).url
    assert client.get(room).context["asks_for_nickname"]


@pytest.mark.parametrize(
    ("stage", "body", "status", "words"),
    [
        ("three-am", {}, 403, "locked"),
        ("opening-bell", {"pet": "borrow:ping"}, 400, "pet: Input should be a valid integer"),
        ("opening-bell", {"account": 5}, 401, "signed out"),
    ],
)
def test_a_run_that_cannot_start_says_why(client, stage, body, status, words):
    reply = post(client, f"/gauntlet/{stage}/runs", **body)
    assert (reply.status_code, words in reply.json()["error"]) == (status, True)


@pytest.mark.parametrize(
    ("presses", "ticks", "words"),
    [
        ([], 5000, "more ticks than have passed"),
        ([[5, 1], [4, 2]], 9, "in order"),
        ([[1, 256]], 9, "presses.0.1"),
    ],
)
def test_a_run_that_cannot_have_been_played_is_refused(client, presses, ticks, words):
    path = "/runs/" + post(client, "/gauntlet/opening-bell/runs").json()["round"]["id"]
    assert words in post(client, path, presses=presses, ticks=ticks).json()["error"]
    assert post(Client(), path, presses=[], ticks=1).status_code == 401


def test_a_daily_run_cannot_be_handed_in_and_its_replay_leads_to_its_challenge(player):
    challenge, client = easy_challenge(), signed_in(player)
    run = start_daily(player)
    assert post(client, f"/runs/{run.pk}", presses=[], ticks=1).status_code == 400
    assert client.get(win(run).get_absolute_url()).context["exit_url"] == challenge.get_absolute_url()
