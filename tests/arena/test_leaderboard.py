import pytest

from accounts.closing import suspend
from accounts.display_names import set_display_name
from accounts.models import User
from arena.views.leaderboard import PAGE_SIZE

pytestmark = pytest.mark.django_db


def add_players(*points):
    return User.objects.bulk_create(
        User(handle=f"p{n}", email=f"secret{n}@example.com", points=each) for n, each in enumerate(points)
    )


def ranks(response):
    return [(each.rank, each.user.handle) for each in response.context["standings"]]


def test_ties_share_a_rank_and_no_email_is_shown(client):
    add_players(100, 250, 100, 0)
    response = client.get("/leaderboard")
    assert ranks(response) == [(1, "p1"), (2, "p0"), (2, "p2"), (4, "p3")]
    assert "secret" not in response.text


def test_a_tie_keeps_its_rank_across_pages(client):
    add_players(500, *[100] * PAGE_SIZE, 10)
    assert [rank for rank, _ in ranks(client.get("/leaderboard?page=2"))] == [2, PAGE_SIZE + 2]


def test_your_own_rank_and_page_are_shown(client):
    players = add_players(500, *[100] * PAGE_SIZE)
    client.force_login(players[-1])
    page = client.get("/leaderboard").text
    assert "You are <b>#2</b>" in page
    assert 'href="?page=2#you"' in page


def test_a_suspended_account_is_not_ranked(client):
    first, _ = add_players(500, 100)
    suspend(first)
    assert ranks(client.get("/leaderboard")) == [(1, "p1")]
    assert client.get("/players/p0").status_code == 404


@pytest.mark.parametrize("page", ["0", "-3", "x", "9" * 30])
def test_a_page_that_does_not_exist_shows_one_that_does(client, page):
    add_players(1)
    assert ranks(client.get("/leaderboard", {"page": page})) == [(1, "p0")]


def test_a_search_opens_the_page_that_has_the_player(client, db):
    User.objects.bulk_create(
        User(handle=f"p{n}", email=f"p{n}@example.com", points=200 - n) for n in range(120)
    )
    found = client.get("/leaderboard?player=P77").context
    assert (found["page"].number, found["found"].handle) == (2, "p77")
    assert "/leaderboard?player=p77#found" in client.get("/players/p77").text
    assert "Nobody called “nobody”" in client.get("/leaderboard?player=nobody").text


@pytest.mark.parametrize(
    ("sought", "handle"),
    [("王小明", "p0"), ("ana  maría", "p1"), ("p1", "p1"), ("王", None), ("\u200b\0", None)],
)
def test_a_search_finds_the_name_that_the_board_shows(client, sought, handle):
    wang, ana, _ = add_players(3, 2, 1)
    set_display_name(wang, "王小明")
    set_display_name(ana, "Ana María")
    found = client.get("/leaderboard", {"player": sought}).context["found"]
    assert (found and found.handle) == handle
