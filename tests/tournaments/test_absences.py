"""No-shows forfeit, the site's own downtime never makes one, and a tournament always ends."""

import pytest
from django.utils import timezone

from arena import sweep as arena_sweep
from arena.models import Round
from tests.support import rooms
from tests.support.tournaments import fight, follow_for, open_matches, places, players_of, standing, started
from tournaments import attendance, sweep
from tournaments.models import Contender, Entry

pytestmark = pytest.mark.usefixtures("pets")


def test_a_no_show_forfeits_after_the_stated_wait_and_not_before(alice, wait):
    tournament = started(alice, 4)
    match, other = open_matches(tournament)
    absent, present = players_of(match)
    rooms.enter(match.room, present)
    fight(other)
    follow_for(tournament, 55, wait)
    assert open_matches(tournament) == [match]
    follow_for(tournament, 10, wait)
    (final,) = open_matches(tournament)
    assert present in players_of(final)
    assert "waited for you in vain" in standing(tournament, absent)["text"]
    fight(final)
    assert places(tournament) == [None, 1, 3, 2]


def test_a_heat_goes_ahead_without_its_no_shows(alice, wait):
    tournament = started(alice, 6, played_as="heats")
    (final,) = open_matches(tournament)
    come = players_of(final)[:4]
    for player in come:
        rooms.enter(final.room, player)
    follow_for(tournament, 65, wait)
    assert {each.player for each in Round.objects.get().fighters.all()} == set(come)


def test_somebody_who_leaves_in_the_middle_of_a_series_forfeits_it_however_far_ahead(alice, wait):
    tournament = started(alice, 4, series=2)
    match = open_matches(tournament)[0]
    leader, other = players_of(match)
    rooms.leave(fight(match), leader)
    follow_for(tournament, 65, wait)
    assert match.contenders.get(goes_on=True).entry.player == other


def test_the_only_one_who_comes_is_champion_but_gets_no_trophy(alice, wait):
    tournament = started(alice, 4)
    match = open_matches(tournament)[0]
    rooms.enter(match.room, players_of(match)[1])
    follow_for(tournament, 65, wait)
    assert (tournament.status, places(tournament)) == ("finished", [None, None, None, 1])
    assert not Entry.objects.trophies().exists()


@pytest.mark.parametrize(("entrants", "played_as"), [(5, "duels"), (11, "heats")])
def test_it_ends_with_no_champion_if_nobody_comes_not_even_somebody_with_a_bye(
    alice, wait, entrants, played_as
):
    tournament = started(alice, entrants, played_as=played_as)
    for _ in range(3):
        follow_for(tournament, 65, wait)
    assert (tournament.status, set(places(tournament))) == ("finished", {None})


def test_it_ends_even_if_nobody_so_much_as_looks_at_it(alice, wait):
    tournament = started(alice, 4)
    for _ in range(33):
        assert tournament.status == "running"
        wait(55)
        sweep.sweep()
        tournament.refresh_from_db()
    assert tournament.why_cancelled == "Everyone left before it was over."


@pytest.mark.parametrize(("seconds", "worker_lives"), [(200, True), (3600, False)])
def test_after_the_site_was_down_every_match_is_there_and_waits_afresh(alice, wait, seconds, worker_lives):
    tournament = started(alice, 4)
    for step in [20] * (seconds // 20) if worker_lives else [seconds]:
        wait(step)
        arena_sweep.sweep()
        sweep.sweep()
    attendance.note(tournament.pk, timezone.now())
    follow_for(tournament, 50, wait)
    assert not Contender.objects.filter(missed=True).exists()
    assert [match.room.seats.count() for match in open_matches(tournament)] == [2, 2]
    follow_for(tournament, 15, wait)
    assert Contender.objects.filter(missed=True).count() == 4
