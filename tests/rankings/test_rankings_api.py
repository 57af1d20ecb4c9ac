import pytest
from django.utils import timezone

from accounts.closing import suspend
from arena.models import Round
from arena.rounds import referee
from harness.factories import make_pet
from pets.models import Pet
from rankings import seasons
from rankings.models import Rating
from rankings.periods import season_of
from tests.support.rankings import BOT, launch, play, ratings
from tests.support.rooms import make_visitor

pytestmark = pytest.mark.django_db


@pytest.fixture
def rounds(cast):
    ann, ben, cat, _ = cast
    make_pet("mochi")
    return [play(ann, ben), play(ann, cat), play(ben, BOT, make_visitor("Vic"), cat, rated=False)]


@pytest.mark.parametrize("name", ["total", "week", "season"])
def test_a_board_of_points_has_pages_and_finds_a_player(client, rounds, name):
    response = client.get(f"/api/rankings/{name}", {"pageSize": 1, "page": 2, "player": "ANN"})
    body = response.json()
    assert body["standings"] == [{"rank": 2, "handle": "ben", "points": 100, "wins": 1, "badge": None}]
    assert body["player"] == {"rank": 1, "handle": "ann", "points": 200, "wins": 2, "badge": None}
    assert body["total"] == body["totalPages"] == (4 if name == "total" else 2)
    assert response["Access-Control-Allow-Origin"] == "*"
    assert client.get(f"/api/rankings/{name}", {"page": "9" * 30}).json()["standings"] == []


def test_the_rating_board_leaves_out_provisional_ratings(client, rounds):
    Rating.objects.filter(user__handle="ann").update(is_provisional=False)
    body = client.get("/api/rankings/rating?player=ben").json()
    row = {"rank": 1, "handle": "ann", "rating": ratings()["ann"], "tier": "Gold", "rounds": 2}
    assert (body["standings"], body["player"]) == ([row], None)


def test_a_closed_season_gives_its_badges(client, rounds, clock):
    month = season_of(timezone.now()).key
    clock("2099-01-15")
    seasons.close_due()
    (season,) = client.get("/api/seasons").json()["seasons"]
    assert (season["id"], season["closedAt"]) == (month, "2099-01-15T00:00:00Z")
    rows = client.get(f"/api/seasons/{month}").json()["standings"]
    assert [(each["handle"], each["badge"]) for each in rows] == [("ann", "Champion"), ("ben", "Runner-up")]
    badges = client.get("/api/players/ann").json()["player"]["badges"]
    assert badges == [{"season": month, "rank": 1, "badge": "Champion"}]


def test_a_player_and_a_pet(client, rounds):
    response = client.get("/api/players/ann?rival=cat")
    player = response.json()["player"]
    assert [each["round"] for each in player["rating"]["history"]] == [each.pk for each in rounds[:2]]
    assert player["rating"]["history"][-1]["rating"] == player["rating"]["number"] == ratings()["ann"]
    assert player["headToHead"] == [{"handle": "cat", "ahead": 1, "behind": 0, "level": 0}]
    assert player["pets"] == [{"id": "mochi", "rounds": 2, "wins": 2}]
    assert "example.com" not in response.text
    record = client.get("/api/pets/mochi/record").json()
    assert (record["wins"], record["rounds"]) == (3, 7)
    assert [each["handle"] for each in record["bestPlayers"]] == ["ann", "ben"]


def test_a_round_names_only_active_accounts_and_public_pets(client, cast, rounds):
    suspend(cast[2])
    fighters = client.get(f"/api/rounds/{rounds[2].pk}").json()["round"]["fighters"]
    assert [(each["name"], each["handle"], each["pet"]) for each in fighters] == [
        ("ben", "ben", "mochi"),
        ("Easy bot", None, "mochi"),
        ("~Vic", None, "mochi"),
        ("Former player", None, "mochi"),
    ]
    Pet.objects.update(status=Pet.Status.TAKEN_DOWN)
    winner = client.get(f"/api/rounds/{rounds[0].pk}").json()["round"]["fighters"][0]
    assert (winner["pet"], winner["rating"] - winner["ratingChange"]) == (None, 1500)
    assert client.get("/api/players/cat").status_code == 404
    assert client.get("/api/pets/mochi/record").status_code == 404


def test_rounds_are_filtered_and_paged_even_when_launched_together(client, cast, rounds):
    def listed(**query):
        body = client.get("/api/rounds", query).json()
        ids = [each["id"] for each in body["rounds"]]
        return ids + (listed(**query | {"before": body["next"]}) if body["next"] else [])

    first, second, third = (each.pk for each in rounds)
    running = launch(*cast)
    play(make_visitor("Val"), BOT, rated=False)
    assert listed() == [third, second, first]
    assert listed(player="ben", pageSize=1) == [third, first]
    assert listed(rated="true") == [second, first]
    Round.objects.update(started_at=timezone.now())
    assert listed(pageSize=1) == sorted([first, second, third], reverse=True)
    referee.overturn(first)
    assert listed(player="ann") == [second]
    assert [client.get(f"/api/rounds/{each}").status_code for each in (first, running.pk)] == [410, 404]


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("rankings/year", 400, "board: Input should be 'total', 'week'"),
        ("rankings/week?pageSize=101", 400, "pageSize"),
        ("rankings/week?player=%00", 404, "no player"),
        ("seasons/%00", 404, "no such season"),
        ("players/nobody", 404, "no player"),
        ("rounds/%00", 404, "no such round"),
        ("rounds?before=%00", 400, "before"),
        ("rounds?rated=maybe", 400, "rated"),
    ],
)
def test_bad_requests_are_told_why(client, path, status, words):
    response = client.get(f"/api/{path}")
    assert response.status_code == status
    assert words in response.json()["error"]
