"""Tournaments that repeat, and their table."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from arena.models import player_of
from harness.entrants import FORM
from harness.factories import make_user
from inbox.models import Notice
from tests.support.community import browser_of
from tests.support.tournaments import make_tournament, play_out, started
from tournaments import entering, leagues, organising
from tournaments.models import League, Tournament
from tournaments.sweep import sweep


@pytest.mark.parametrize(
    ("zone", "first", "later"),
    [
        ("Europe/Madrid", "2027-03-26 19:00", ["2027-04-02 17:00", "2027-04-09 17:00"]),
        ("America/New_York", "2027-11-05 19:00", ["2027-11-13 00:00", "2027-11-20 00:00"]),
        (
            "Europe/Madrid",
            "2027-03-21 02:30",
            ["2027-03-28 01:30", "2027-04-04 00:30"],
        ),  # a time that is skipped
        (
            "Europe/Madrid",
            "2027-10-24 02:30",
            ["2027-10-31 00:30", "2027-11-07 01:30"],
        ),  # and one that comes twice
    ],
)
def test_a_weekly_night_keeps_its_local_time_when_the_clocks_change(zone, first, later):
    start = datetime.fromisoformat(first).replace(tzinfo=ZoneInfo(zone)).astimezone(UTC)
    league = League(zone=zone, weekly_since=start, last_planned=start)
    for expected in later:
        league.last_planned = league.next_start(league.last_planned + timedelta(minutes=20))
        assert f"{league.last_planned:%Y-%m-%d %H:%M}" == expected


@pytest.fixture
def people(pets):
    return [make_user(name) for name in ("ann", "ben", "cat", "dan")]


@pytest.fixture
def weekly(alice, people):
    browser_of(alice).post("/tournaments/new", FORM | {"weekly": "on", "zone": "Asia/Shanghai"})
    return Tournament.objects.get()


def play(tournament, people):
    for person in people:
        entering.enter(tournament.pk, player_of(person))
    organising.start_early(tournament.pk, tournament.organiser)
    play_out(tournament)


def coming():
    return Tournament.objects.not_over().get()


def test_a_night_that_was_played_early_is_followed_by_one_night_a_week_after_its_plan(weekly, people):
    planned = weekly.starts_at
    play(weekly, people)
    sweep()
    sweep()
    assert (coming().starts_at, coming().league, coming().name) == (
        planned + timedelta(weeks=1),
        weekly.league,
        weekly.name,
    )
    assert "Asia/Shanghai time" in browser_of().get(coming().get_absolute_url()).text


def test_entrants_and_last_weeks_players_are_reminded_once_ten_minutes_before(weekly, people, wait):
    play(weekly, people)
    sweep()
    entering.enter(coming().pk, player_of(people[0]))
    reminders = Notice.objects.filter(text__contains="starts in a few minutes")
    wait((coming().starts_at - timezone.now()).total_seconds() - 660)
    sweep()
    assert not reminders.exists()
    wait(120)
    sweep()
    sweep()
    assert sorted(each.text.endswith("Enter now.") for each in reminders) == [False, True, True, True]


def test_cancelling_skips_a_week_and_three_in_a_row_stop_it(weekly, alice):
    for weeks in range(3):
        assert coming().starts_at == weekly.starts_at + timedelta(weeks=weeks)
        organising.cancel(coming().pk, alice)
        sweep()
    assert not Tournament.objects.not_over().exists()


def test_the_organiser_can_stop_it_repeating(weekly, alice, people):
    browser_of(alice).post(f"{weekly.get_absolute_url()}/edit", FORM | {"start": "same"})
    play(weekly, people)
    sweep()
    assert Tournament.objects.count() == 1


def test_nights_that_are_run_again_add_up_to_a_table_with_a_champion(alice, bob, people):
    first = started(alice, people)
    play_out(first)
    again = f"{first.get_absolute_url()}/again"
    assert browser_of(bob).post(again).status_code == 403
    assert {browser_of(alice).post(again)["Location"] for _ in range(2)} == {coming().get_absolute_url()}
    league = coming().league
    play(coming(), people)
    table = leagues.table_of(league)
    assert (sum(each.points for each in table), [each.nights for each in table]) == (
        2 * (10 + 7 + 5 + 5),
        [2] * 4,
    )
    assert "Leader" in browser_of().get(league.get_absolute_url()).text
    assert browser_of(bob).post(f"{league.get_absolute_url()}/end").status_code == 403
    assert "Champion" in browser_of(alice).post(f"{league.get_absolute_url()}/end", follow=True).text


def test_ending_a_league_cancels_its_next_night_for_good(weekly, alice):
    organising.end_league(weekly.league, alice)
    sweep()
    assert Tournament.objects.get().status == "cancelled"


def test_the_page_of_a_listed_night_gives_away_no_unlisted_one(alice, pets):
    secret = make_tournament(alice, public=False)
    organising.cancel(secret.pk, alice)
    night = organising.run_again(secret.pk, alice)
    organising.edit(night.pk, alice, is_public=True)
    assert secret.pk not in browser_of().get(night.league.get_absolute_url()).text


def test_an_extra_night_changes_neither_the_time_nor_the_name_of_the_weekly_ones(weekly, alice, people):
    play(weekly, people)
    sweep()
    second, extra = coming(), organising.run_again(weekly.pk, alice)
    organising.edit(extra.pk, alice, starts_at=timezone.now() + timedelta(hours=3), weekly_in="Asia/Shanghai")
    organising.edit(second.pk, alice, name="Renamed")
    for night in (extra, second):
        organising.cancel(night.pk, alice)
    sweep()
    assert (coming().name, coming().starts_at) == ("Renamed", second.starts_at + timedelta(weeks=1))
