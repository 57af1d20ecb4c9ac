"""The form, the list, the page, and what goes with its link."""

from datetime import UTC, datetime, timedelta
from io import BytesIO
from zoneinfo import ZoneInfo

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from icalendar import Calendar
from PIL import Image

from harness.entrants import FORM
from harness.factories import make_user
from tests.support.submitting import signed_in
from tests.support.tournaments import fight, make_tournament, open_matches, play_out, started
from tournaments.models import Entry, Tournament
from tournaments.overview import Overview
from tournaments.views.sharing import lineup_of

pytestmark = pytest.mark.usefixtures("pets")
NEXT_WEEK = (datetime.now(UTC) + timedelta(days=7)).date()
LATER = FORM | {"start": "later", "time": f"{NEXT_WEEK}T20:00", "zone": "Asia/Tokyo"}


def test_making_one_needs_an_account(client):
    assert client.post("/tournaments/new", FORM).url == "/auth?next=/tournaments/new"
    assert not Tournament.objects.exists()


def test_the_form_reads_the_time_in_its_senders_zone_and_the_calendar_file_agrees(alice, client):
    name = "Fête; «8», \\ <b>\r\nEND:VEVENT"
    page = signed_in(alice).post("/tournaments/new", LATER | {"name": name, "series": 3, "rated": "yes"}).url
    tournament = Tournament.objects.get()
    assert tournament.starts_at == datetime.fromisoformat(LATER["time"]).replace(
        tzinfo=ZoneInfo("Asia/Tokyo")
    )
    assert tournament.settings == {"series": 3, "rated": "yes", "entry": "accounts", "stats": "even"}
    (event,) = Calendar.from_ical(client.get(f"{page}/calendar.ics").content).events
    assert (event.start, str(event["summary"])) == (tournament.starts_at, tournament.name)
    assert "&lt;b&gt;" in (html := client.get(page).text)
    assert "\\ <b>" not in html


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"time": ""}, "Say when it starts."),
        ({"time": "soon"}, "Enter a valid date/time."),
        ({"time": "2020-01-01T10:00"}, "That time has passed."),
        ({"time": "0001-01-01T00:00"}, "That time has passed."),
        ({"time": "9999-12-31T23:59"}, "at most 90 days ahead"),
        ({"zone": "../../etc/passwd"}, "does not know"),
        ({"name": "\u200b\u202e"}, "nothing in it that can be seen"),
        ({"name": "x" * 61}, "at most 60 characters"),
        ({"name": "x" * 59 + "\u095b"}, "at most 60 characters"),
        ({"seats": 2}, "Select a valid choice."),
    ],
)
def test_a_bad_form_names_the_cause_and_keeps_the_rest(alice, fields, message):
    reply = signed_in(alice).post("/tournaments/new", LATER | {"series": 5} | fields)
    assert (reply.status_code, message in reply.text) == (400, True)
    assert 'value="5" selected' in reply.text


def test_one_that_is_joined_by_link_is_listed_only_for_its_own_people(alice, bob, client):
    link = make_tournament(alice, [bob], public=False).get_absolute_url()
    public = make_tournament(alice).get_absolute_url()
    for reader, sees_it in ((client, False), (signed_in(alice), True), (signed_in(bob), True)):
        page = reader.get("/tournaments").text
        assert (public in page, link in page) == (True, sees_it)
    assert client.get("/api/tournaments").json()["total"] == 1
    assert client.get(link).status_code == client.get(f"/api{link}").status_code == 200


def test_the_page_links_to_each_room_and_each_replay(alice, client):
    tournament = started(alice, 4)
    done, live = open_matches(tournament)
    replay = fight(done).round.get_absolute_url()
    page = client.get(tournament.get_absolute_url()).text
    watch = f"{live.room.get_absolute_url()}?watch"
    assert (replay in page, watch in page, "Winner of Semi-final 2" in page) == (True, True, True)
    assert client.get(f"{tournament.get_absolute_url()}/watch").url == watch


def test_the_page_takes_as_many_queries_for_forty_as_for_four(alice, client):
    def queries(entrants):
        tournament = started(alice, entrants)
        fight(open_matches(tournament)[0])
        with CaptureQueriesContext(connection) as made:
            client.get(tournament.get_absolute_url())
        return len(made)

    assert queries(40) == queries(4)


def test_the_champion_has_a_trophy_and_the_link_unfurls_as_the_podium(alice, client):
    tournament = started(alice, [make_user(name) for name in ("ann", "ben", "cat", "dan")], public=False)
    play_out(tournament)
    champion, second = (Entry.objects.get(place=place).name for place in (1, 2))
    profile = client.get(f"/players/{champion}").text
    assert ("Champion of 4" in profile, tournament.pk in profile) == (True, False)
    assert "Trophies" not in client.get(f"/players/{second}").text
    lineup = lineup_of(Overview(tournament))
    assert lineup.title == f"{champion} is the champion"
    assert [each.badge for each in lineup.figures] == ["3rd", "2nd", "1st", "3rd"]


def test_a_tournament_that_nobody_has_entered_has_a_picture(alice, client):
    picture = client.get(f"{make_tournament(alice).get_absolute_url()}/preview.png")
    assert Image.open(BytesIO(picture.content)).size == (1200, 630)


def test_the_api_gives_the_whole_bracket(alice, client):
    tournament = started(alice, 5)
    play_out(tournament)
    reply = client.get(f"/api{tournament.get_absolute_url()}")
    found = reply.json()
    assert reply["Access-Control-Allow-Origin"] == "*"
    assert (found["status"], found["entrantCount"], found["organiser"]) == ("finished", 5, "alice")
    assert [(each["seed"], each["place"]) for each in found["entrants"]] == [
        (1, 1),
        (2, 2),
        (3, 3),
        (4, 3),
        (5, 5),
    ]
    final = found["matches"][-1]
    assert [each["entrant"] for each in final["contenders"] if each["goesOn"]] == [found["champion"]]
    assert client.get(f"/rounds/{final['rounds'][0]}").status_code == 200
    assert client.get("/api/tournaments?status=open").json()["tournaments"] == []
    assert "no such tournament" in client.get("/api/tournaments/%00").json()["error"]
