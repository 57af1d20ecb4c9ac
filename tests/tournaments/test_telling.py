"""Editing a tournament, and what its entrants hear wherever they are."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from allauth.account.models import EmailAddress
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone, translation
from icalendar import Calendar

from accounts.closing import delete_account
from accounts.models import User
from arena.models import Player, player_of
from codexarena.celery import app
from foundation.errors import Refusal
from harness.entrants import FORM
from harness.factories import PASSWORD
from pets.models import Pet
from tests.support.rooms import make_visitor
from tests.support.submitting import signed_in
from tests.support.tournaments import (
    fight,
    make_tournament,
    open_matches,
    places,
    play_out,
    standing,
    started,
)
from tournaments import entering, organising, starting
from tournaments.live.news import read_news
from tournaments.models import Entry, Tournament

pytestmark = pytest.mark.usefixtures("pets")
SATURDAY = (datetime.now(UTC) + timedelta(days=3)).replace(hour=20, minute=0, second=0, microsecond=0)
MOVED = FORM | {"start": "later", "time": f"{SATURDAY:%Y-%m-%dT%H:%M}"}


def edit(user, tournament, **fields):
    return signed_in(user).post(f"{tournament.get_absolute_url()}/edit", fields)


def sequence_of(tournament):
    return Calendar.from_ical(Client().get(f"{tournament.get_absolute_url()}/calendar.ics").content).events[
        0
    ]["sequence"]


def as_visitor(tournament, nickname="Pip"):
    client = Client()
    client.post(f"{tournament.get_absolute_url()}/enter", {"nickname": nickname})
    return client, Player.objects.get(nickname=nickname)


def test_editing_keeps_the_link_and_the_entrants_and_outdates_the_calendar_file(alice, bob):
    tournament = make_tournament(alice, [bob])
    assert edit(bob, tournament, **MOVED).status_code == 403
    assert edit(alice, tournament, **MOVED | {"name": "Saturday"}).url == tournament.get_absolute_url()
    edit(alice, tournament, **FORM | {"name": "Saturday night", "start": "same"})
    tournament.refresh_from_db()
    assert (tournament.name, tournament.starts_at, tournament.entries.count()) == (
        "Saturday night",
        SATURDAY,
        1,
    )
    assert sequence_of(tournament) == 2


def test_an_edit_cannot_shut_out_entrants_or_change_a_running_bracket(alice):
    tournament = make_tournament(alice, 4)
    assert "Visitors have entered" in edit(alice, tournament, **FORM | {"rated": "yes"}).text
    organising.start_early(tournament.pk, alice)
    edit(alice, tournament, **FORM | {"name": "Renamed", "format": "heats"})
    assert Tournament.objects.values_list("name", "format").get() == ("Renamed", "duels")


@pytest.mark.parametrize(
    ("act", "news", "mail"),
    [
        (
            lambda each: organising.start_early(each.pk, each.organiser),
            "Your match in “Friday night” is ready",
            "has started",
        ),
        (lambda each: organising.cancel(each.pk, each.organiser), "was cancelled", "was cancelled"),
        (
            lambda each: organising.edit(each.pk, each.organiser, starts_at=SATURDAY),
            "now starts on",
            "20:00 UTC",
        ),
        (
            lambda each: organising.remove(each.pk, each.organiser, each.entries.order_by("pk")[0].pk),
            "removed you",
            "removed you",
        ),
    ],
    ids=["started", "cancelled", "moved", "removed"],
)
def test_an_entrant_who_is_elsewhere_is_told_on_any_page_and_by_mail(
    alice, bob, mailoutbox, django_capture_on_commit_callbacks, monkeypatch, act, news, mail
):
    monkeypatch.setitem(app.conf, "CELERY_TASK_ALWAYS_EAGER", True)
    EmailAddress.objects.create(user=bob, email=bob.email, verified=True)
    tournament, client = (
        make_tournament(alice, [bob, alice, make_visitor("Pip"), make_visitor("Rue")]),
        signed_in(bob),
    )
    with django_capture_on_commit_callbacks(execute=True):
        act(tournament)
    assert news in client.get("/pets").text
    assert news in client.get("/inbox/unread?on=/shop").text
    assert [(each.to, mail in each.subject) for each in mailoutbox] == [([bob.email], True)]

    client.get(tournament.get_absolute_url())
    assert news not in client.get("/pets").text
    assert news in client.get("/inbox").text
    assert tournament.get_absolute_url() in client.get("/tournaments").text


def test_each_entrant_is_told_in_their_own_language_and_the_reason_is_stored_in_english(
    alice, bob, mailoutbox, django_capture_on_commit_callbacks, monkeypatch
):
    monkeypatch.setitem(app.conf, "CELERY_TASK_ALWAYS_EAGER", True)
    EmailAddress.objects.create(user=bob, email=bob.email, verified=True)
    tournament = make_tournament(alice, [alice, bob, make_visitor("Pip")])
    User.objects.filter(pk=bob.pk).update(language="es")
    Player.objects.filter(nickname="Pip").update(visitor_language="zh-hans")
    Tournament.objects.update(starts_at=timezone.now() - timedelta(hours=1))
    with django_capture_on_commit_callbacks(execute=True), translation.override("es"):
        starting.start_if_due(tournament.pk)
    told = {each.name: each.player.notices.get().text for each in tournament.entries.all()}
    assert told == {
        "alice": "“Friday night” was cancelled. Fewer than 4 people entered.",
        "bob": "«Friday night» se canceló. Se inscribieron menos de 4 personas.",
        "~Pip": "“Friday night”已取消。报名人数不足 4 人。",
    }
    assert [each.subject for each in mailoutbox] == [f"[Codex Arena] {told['bob']}"]
    assert Tournament.objects.get().why_cancelled == "Fewer than 4 people entered."


def test_a_match_is_named_in_the_readers_language_and_stays_english_in_the_api(alice):
    with translation.override("es"):
        tournament = started(alice, 4)
    client, path = Client(headers={"Accept-Language": "es"}), tournament.get_absolute_url()
    assert "Ganador de Semifinal 1" in client.get(path).text
    assert client.get(f"{path}/tv/now").json()["caption"] == "Semifinal 1"
    matches = client.get(f"/api{path}").json()["matches"]
    assert (matches[0]["name"], matches[-1]["contenders"][0]["label"]) == (
        "Semi-final 1",
        "Winner of Semi-final 1",
    )


def test_a_visitor_dismisses_their_own_notice_and_nobody_elses(alice):
    tournament = make_tournament(alice)
    (first, pip), (second, _) = as_visitor(tournament), as_visitor(tournament, "Rue")
    organising.cancel(tournament.pk, alice)
    second.post("/inbox/unread", {"id": pip.notices.get().pk})
    assert "was cancelled" in first.get("/").text
    assert "was cancelled" not in first.post("/inbox/unread", {"id": pip.notices.get().pk}).text


def test_a_visitor_who_signs_up_from_the_podium_keeps_the_trophy(alice):
    tournament = make_tournament(alice, 3)
    client, pip = as_visitor(tournament)
    organising.start_early(tournament.pk, alice)
    while matches := open_matches(tournament):
        players = [entry.player for entry in matches[0].still_in()]
        fight(matches[0], *sorted(players, key=lambda each: each != pip))
    client.post("/auth/signup", {"username": "pippa", "email": "pippa@example.com", "password1": PASSWORD})
    assert "Champion of 4" in client.get("/players/pippa").text


def test_a_visitor_who_signs_in_to_an_account_that_has_entered_is_listed_once(alice, bob):
    tournament = make_tournament(alice, [bob])
    client, _ = as_visitor(tournament)
    client.post("/auth", {"login": bob.email, "password": PASSWORD})
    assert [each.name for each in tournament.entries.all()] == ["bob"]


def test_fighting_again_and_cancelling_brings_the_first_result_back(alice):
    tournament = started(alice, 4)
    play_out(tournament)
    before, champion = places(tournament), Entry.objects.get(place=1).player
    organising.repeat(tournament.pk, alice, tournament.matches.first().pk)
    match = open_matches(tournament)[0]
    fight(match, *[entry.player for entry in sorted(match.still_in(), key=lambda entry: -entry.seed)])
    organising.cancel(tournament.pk, alice)
    assert standing(tournament, champion)["text"] == "You are the champion! Sign up to keep the trophy."
    assert (tournament.status, places(tournament)) == ("finished", before)


def test_a_champion_by_walkovers_is_told_why_there_is_no_trophy(alice):
    tournament = started(alice, 4)
    Entry.objects.update(has_come=True)
    champion, *others = tournament.entries.order_by("seed")
    for entry in others:
        entering.withdraw(tournament.pk, entry.player)
    assert "without a trophy" in standing(tournament, champion.player)["text"]
    assert "no trophy, because it takes a win" in Client().get(tournament.get_absolute_url()).text


def test_a_refused_entry_stores_no_visitor(alice):
    tournament, client = started(alice, 4), Client()
    assert client.post(f"{tournament.get_absolute_url()}/enter", {"nickname": "Late"}).status_code == 409
    assert (Player.objects.filter(nickname="Late").exists(), "visitor" in client.session) == (False, False)


def test_an_account_that_is_being_deleted_cannot_enter(alice, bob, monkeypatch):
    tournament, player = make_tournament(alice), player_of(bob)
    monkeypatch.setattr("accounts.closing._see_off", lambda user: entering.enter(tournament.pk, player))
    with pytest.raises(Refusal, match="has been closed"):
        delete_account(bob)


def test_followers_stop_seeing_a_deleted_handle_and_a_pet_that_was_taken_down(alice, bob):
    tournament = started(alice, [bob, *map(make_visitor, ["Pip", "Rue", "Sol"])])
    play_out(tournament)
    news = read_news(tournament.pk, None)
    assert ("bob" in news.whole, "/media/" in news.whole, read_news(tournament.pk, news)) == (
        True,
        True,
        None,
    )
    delete_account(bob)
    assert "bob" not in (news := read_news(tournament.pk, news)).whole
    Pet.objects.update(status=Pet.Status.TAKEN_DOWN)
    assert "/media/" not in read_news(tournament.pk, news).whole


@pytest.mark.parametrize("path", ["/tournaments", "/api/tournaments"])
def test_a_list_counts_the_entrants_of_its_own_page_alone(client, alice, path):
    Tournament.objects.filter(pk=make_tournament(alice, 2).pk).update(
        status="finished", ended_at=timezone.now()
    )
    with CaptureQueriesContext(connection) as queries:
        assert re.search(r'2 entrants|"entrantCount": 2', client.get(path).text)
    assert [each["sql"] for each in queries if "GROUP BY" in each["sql"]] == []
