from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from arena.models import Round
from pets.submissions import tokens
from tests.support.community import browser_of
from tests.support.tournaments import play_out, started
from tournaments.models import Tournament


def program_of(user, scope="tournaments"):
    client = Client(headers={"Authorization": f"Bearer {tokens.issue(user, 'Bot', scope)}"})
    return lambda method, path="", **body: getattr(client, method)(
        f"/api/tournaments{path}", **{"data": body, "content_type": "application/json"} if body else {}
    )


def test_an_organiser_creates_edits_and_lists_their_own(alice, bob):
    ask, start = program_of(alice), (timezone.now() + timedelta(days=1)).replace(microsecond=0)
    made = ask(
        "post", name="Friday", format="swiss", stages=4, settings={"series": 2}, weeklyIn="Europe/Madrid"
    )
    assert made.status_code == 201
    path = f"/{made.json()['id']}"
    edited = ask("patch", path, startsAt=start.isoformat(), settings={"rated": "yes"}).json()
    assert (edited["name"], edited["stages"], edited["weeklyIn"], edited["public"]) == (
        "Friday",
        4,
        "Europe/Madrid",
        False,
    )
    assert (edited["settings"]["series"], edited["settings"]["stats"]) == (2, "even")
    assert Tournament.objects.get().starts_at == start
    assert [each["id"] for each in ask("get", "/mine").json()["tournaments"]] == [path[1:]]
    assert (program_of(bob)("get", "/mine").json()["total"], ask("get").json()["total"]) == (0, 0)
    assert program_of(bob)("patch", path, name="Mine").status_code == 403


def test_only_a_token_for_tournaments_will_do_and_the_page_makes_one(alice):
    assert program_of(alice, "pets")("post", name="Friday").status_code == 401
    browser_of(alice).post("/submissions/tokens", {"scope": "tournaments"})
    assert alice.api_tokens.first().scope == "tournaments"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"name": "\u200b"}, "name: That name has nothing"),
        ({"startsAt": "2020-01-01T00:00Z"}, "startsAt: That time has passed"),
        ({"startsAt": "2099-01-01T00:00"}, "startsAt: Input should have timezone"),
        ({"settings": {"teams": 2}}, "settings: A tournament’s settings are"),
        ({"settings": {"seats": 2}}, "at least 4"),
        ({"settings": {"series": "2"}}, "one of: 1, 2"),
        ({"weeklyIn": "../Mars"}, "weeklyIn: That is not"),
        ({"starts": "now"}, "starts: Extra inputs"),
    ],
)
def test_a_bad_field_is_named(alice, body, message):
    reply = program_of(alice)("post", **{"name": "Friday"} | body)
    assert (reply.status_code, Tournament.objects.count()) == (400, 0)
    assert message in reply.json()["error"]


@pytest.mark.parametrize("public", [True, False])
def test_rounds_carry_their_tournament_unless_that_would_give_its_link_away(pets, alice, client, public):
    tournament = started(alice, 4, public=public)
    play_out(tournament)
    final, *semis = client.get("/api/rounds", {"tournament": tournament.pk}).json()["rounds"]
    assert (final["tournament"], len(semis)) == (
        {"id": tournament.pk, "name": "Friday night", "match": "Final"},
        2,
    )
    assert bool(client.get(f"/api/rounds/{final['id']}").json()["round"]["tournament"]) == public
    at = Round.objects.get(pk=final["id"]).started_at.isoformat()
    for name, expected in [("since", [final]), ("until", semis)]:
        assert client.get("/api/rounds", {"tournament": tournament.pk, name: at}).json()["rounds"] == expected
