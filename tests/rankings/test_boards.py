import random
from datetime import UTC, datetime

import pytest
from django.utils import timezone

from accounts.closing import delete_account, reinstate, suspend
from accounts.models import PointsEntry, User
from accounts.points import reverse
from arena.scoring.leaderboard import total_board
from arena.views.leaderboard import PAGE_SIZE
from rankings import tasks
from rankings.models import PeriodScore, Rating, Season
from rankings.periods import season_of, week_of
from tests.support.rankings import play

pytestmark = pytest.mark.django_db
PAST = "/leaderboard/seasons/2026-02"


def earn(user, amount, day):
    at = datetime.fromisoformat(day).replace(tzinfo=UTC)
    PointsEntry.objects.create(user=user, amount=amount, kind="full", reference=day, earned_at=at)


def board(client, path):
    return [(each.rank, each.user.handle, each.score) for each in client.get(path).context["standings"]]


@pytest.fixture
def february(cast, clock):
    """It has closed."""
    clock("2026-02-20")
    for user, amount in zip(cast, [400, 300, 300, 100], strict=True):
        earn(user, amount, "2026-02-10")
    clock("2026-03-05")
    tasks.close_seasons()


@pytest.mark.parametrize(
    ("moment", "week", "season", "ends"),
    [
        ("2026-02-01T23:59:59+00:00", "2026-W05", "2026-02", "2026-03-01"),
        ("2026-02-02T00:00:00+00:00", "2026-W06", "2026-02", "2026-03-01"),
        ("2027-01-01T01:00:00+02:00", "2026-W53", "2026-12", "2027-01-01"),
        ("2027-01-03T12:00:00+00:00", "2026-W53", "2027-01", "2027-02-01"),
    ],
)
def test_weeks_start_on_monday_and_seasons_on_the_first_in_utc(moment, week, season, ends):
    at = datetime.fromisoformat(moment)
    assert (week_of(at).key, season_of(at).key, str(season_of(at).ends_at.date())) == (week, season, ends)


def test_each_board_counts_only_its_own_days(client, cast, clock):
    ann, ben, cat, _ = cast
    clock("2026-02-11")
    earn(ann, 900, "2026-01-31T23:59:59")
    earn(ben, 200, "2026-02-08T23:59:59")
    earn(ben, 50, "2026-02-09")
    earn(cat, 100, "2026-02-10")
    assert board(client, "/leaderboard/week") == [(1, "cat", 100), (2, "ben", 50)]
    assert board(client, "/leaderboard/season") == [(1, "ben", 250), (2, "cat", 100)]
    client.force_login(ann)
    assert "You have no points this week" in client.get("/leaderboard/week").text
    client.force_login(cat)
    assert "You are <b>#2</b> of 2, with 100 points and 1 win." in client.get("/leaderboard/season").text


def test_a_verdict_reaches_the_week_and_the_season(client, cast):
    play(*cast[:2], rated=False)
    assert board(client, "/leaderboard/week") == board(client, "/leaderboard/season") == [(1, "ann", 100)]


def test_a_reversal_comes_off_the_week_in_which_the_points_were_earned(client, cast, clock):
    clock("2026-02-11")
    User.objects.update(points=150, wins=2)
    earn(cast[0], 100, "2026-02-03")
    earn(cast[0], 50, "2026-02-10")
    reverse(cast[0].pk, "2026-02-03")
    assert dict(PeriodScore.objects.values_list("period", "points")) == {
        "2026-W06": 0,
        "2026-W07": 50,
        "2026-02": 50,
    }


@pytest.mark.parametrize("path", ["/leaderboard/week", "/leaderboard/rating"])
def test_where_am_i_leads_to_my_row_through_a_tie_that_spans_pages(client, path):
    users = User.objects.bulk_create(
        User(handle=f"p{n}", email=f"p{n}@example.com") for n in range(PAGE_SIZE + 2)
    )
    scores = list(zip(users, [1900] + [1500] * (PAGE_SIZE + 1), strict=True))
    week = week_of(timezone.now()).key
    PeriodScore.objects.bulk_create(PeriodScore(user=user, period=week, points=n) for user, n in scores)
    Rating.objects.bulk_create(
        Rating(user=user, number=n, rounds=10, is_provisional=False) for user, n in scores
    )
    for user, page in [(users[PAGE_SIZE - 1], 1), (users[PAGE_SIZE], 2)]:
        client.force_login(user)
        assert f'href="?page={page}#you"' in client.get(path).text
        assert (2, user.handle, 1500) in board(client, f"{path}?page={page}")
    assert board(client, f"{path}?page=x") == board(client, path)


def test_every_run_of_a_board_agrees_with_sorting_it_whole():
    dice = random.Random(0)
    users = User.objects.bulk_create(
        User(handle=f"p{n}", email=f"p{n}@example.com", points=dice.randrange(6) ** 2, wins=dice.randrange(2))
        for n in range(16)
    )
    users.sort(key=lambda user: (-user.points, -user.wins, user.pk))
    whole = [(1 + sum(other.points > user.points for other in users), user) for user in users]
    read = total_board()
    for start, (rank, user) in enumerate(whole):
        assert [(each.rank, each.user) for each in read[start : start + 5]] == whole[start : start + 5]
        place = read.place_of(user.pk)
        assert (place.rank, read.rows_before(user.pk, place)) == (rank, start)
    User.objects.filter(pk=user.pk).update(points=99)
    assert read.place_of(user.pk).rank == 1


def test_a_provisional_rating_is_told_but_not_ranked(client, cast):
    play(*cast[:2])
    client.force_login(cast[0])
    assert board(client, "/leaderboard/rating") == []
    assert "Play 9 more rated rounds" in client.get("/leaderboard/rating").text


@pytest.mark.parametrize("path", ["/leaderboard/week", "/leaderboard/season", "/leaderboard/rating"])
def test_a_suspended_account_leaves_a_board_until_it_is_reinstated(client, cast, path):
    ann, ben, cat, dan = cast
    play(ann, cat, dan)
    play(ben, dan)
    Rating.objects.filter(user__in=[ann, ben]).update(is_provisional=False)

    def ranks():
        return [row[:2] for row in board(client, path)]

    suspend(ann)
    assert ranks() == [(1, "ben")]
    reinstate(ann)
    assert ranks() == [(1, "ann"), (2, "ben")]
    delete_account(ann)
    assert ranks() == [(1, "ben")]


def test_an_account_that_was_suspended_in_its_first_round_is_not_listed(cast):
    suspend(cast[1])
    play(*cast[:2])
    assert not Rating.objects.get(user=cast[1]).is_listed


def test_a_season_stays_open_until_just_after_midnight(client, cast, clock):
    clock("2026-02-28T23:59:59")
    earn(cast[0], 100, "2026-02-10")
    assert client.get(PAST).url == "/leaderboard/season"
    for moment, is_closed in [("02-28T23:59:59", False), ("03-01T00:00:30", False), ("03-01T00:03", True)]:
        clock(f"2026-{moment}")
        tasks.close_seasons()
        assert bool(Season.objects.get().closed_at) == is_closed
    assert board(client, "/leaderboard/season") == []


def test_seasons_that_ended_while_the_site_was_down_close_once(cast, clock, settings):
    clock("2026-01-10")
    earn(cast[0], 100, "2026-01-10")
    earn(cast[1], 100, "2026-02-10")
    for day in ("2026-05-07", "2026-05-08"):
        clock(day)
        tasks.close_seasons()
    assert [(each.closed_at.day, each.places.get().user) for each in Season.objects.all()] == [
        (7, cast[1]),
        (7, cast[0]),
    ]
    assert tasks.close_seasons.name in settings.CELERY_BEAT_SCHEDULE


def test_a_closed_season_leaves_an_archive_and_badges(client, cast, february):
    assert board(client, PAST) == [(1, "ann", 400), (2, "ben", 300), (2, "cat", 300), (4, "dan", 100)]
    assert "Champion · February 2026" in client.get("/players/ann").text
    assert "Runner-up · February 2026" in client.get("/players/cat").text
    client.force_login(cast[3])
    assert "You finished <b>#4</b> of 4" in client.get(PAST).text
    listed = client.get("/leaderboard/seasons").text
    assert "/players/cat" in listed
    assert "You were #4 of 4 players" in listed


@pytest.mark.parametrize("close", [suspend, delete_account])
def test_a_champion_who_leaves_is_hidden_and_nobody_inherits_the_badge(client, cast, february, close):
    close(cast[0])
    earn(cast[3], 1, "2026-02-11")
    tasks.close_seasons()
    assert board(client, PAST) == [(2, "ben", 300), (2, "cat", 300), (4, "dan", 101)]
    assert "/players/ann" not in client.get("/leaderboard/seasons").text


def test_voided_points_cost_a_champion_the_badge(client, cast, february):
    User.objects.update(points=400, wins=1)
    reverse(cast[0].pk, "2026-02-10")
    tasks.close_seasons()
    assert board(client, PAST) == [(1, "ben", 300), (1, "cat", 300), (3, "dan", 100)]
    assert "Champion" not in client.get("/players/ann").text


def test_an_account_that_was_suspended_at_the_close_gets_its_place_when_reinstated(client, cast, clock):
    clock("2026-02-20")
    earn(cast[0], 200, "2026-02-10")
    earn(cast[1], 100, "2026-02-10")
    suspend(cast[0])
    clock("2026-03-05")
    tasks.close_seasons()
    assert board(client, PAST) == [(1, "ben", 100)]
    reinstate(cast[0])
    tasks.close_seasons()
    assert board(client, PAST) == [(1, "ann", 200), (2, "ben", 100)]


@pytest.mark.parametrize("month", ["2020-01", "soon", "%00"])
def test_a_season_that_never_was_is_not_found(client, month):
    assert client.get(f"/leaderboard/seasons/{month}").status_code == 404
