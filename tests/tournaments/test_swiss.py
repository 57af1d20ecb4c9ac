"""The Swiss format, in which nobody sits out."""

import random
from collections import Counter
from itertools import combinations

import pytest

from foundation.errors import Refusal
from tests.support import rooms
from tests.support.community import browser_of
from tests.support.tournaments import (
    fight,
    follow_for,
    gather,
    open_matches,
    places,
    play_out,
    players_of,
    standing,
    started,
)
from tournaments import entering, organising, plans
from tournaments.overview import Overview


def meetings(groups):
    return Counter(frozenset(pair) for group in groups for pair in combinations(group, 2))


@pytest.mark.parametrize("entrants", [*range(2, 20), 30, 31, 127, 128])
def test_whatever_the_results_everyone_is_placed_once_in_a_stage_and_meets_nobody_twice(entrants):
    dice, wins, groups = random.Random(entrants), Counter(), []
    for number in range(7):
        met = set(meetings(groups)) | {frozenset(group) for group in groups if len(group) == 1}
        stage = plans.swiss_stage(sorted(range(entrants), key=lambda each: -wins[each]), met)
        if stage is None:
            assert entrants < 16
            assert number >= (1 if entrants < 4 else 3 - entrants % 2)
            break
        assert sorted(each for group in stage for each in group) == list(range(entrants))
        assert entrants < 16 or min(map(len, stage)) == 2
        wins.update(dice.choice(group) for group in stage)
        groups += stage
    assert set(meetings(groups).values()) == {1}


@pytest.fixture
def swiss(pets, alice):
    return started(alice, 6, played_as="swiss")


def finish_stage(tournament):
    for match in open_matches(tournament):
        fight(match)
    tournament.refresh_from_db()


def test_everyone_fights_in_every_stage_and_the_unbeaten_one_is_champion(swiss):
    assert [[each.entry.seed for each in match.contenders.all()] for match in open_matches(swiss)] == [
        [1, 4],
        [2, 5],
        [3, 6],
    ]
    play_out(swiss)
    table = Overview(swiss).table
    assert (swiss.status, [each.played for each in table], table[0].wins) == ("finished", [3] * 6, 3)
    assert (places(swiss)[0], sorted(places(swiss))) == (1, [1, 2, 3, 4, 5, 6])
    assert table[0].entry.has_trophy


def test_a_late_arrival_joins_the_next_stage_but_not_after_the_last_has_begun(swiss):
    late = rooms.make_visitor("Late")
    assert "join from the next stage" in browser_of().get(swiss.get_absolute_url()).text
    assert entering.enter(swiss.pk, late).seed == 7
    assert standing(swiss, late)["state"] == "waiting"
    finish_stage(swiss)
    assert standing(swiss, late)["state"] == "called"
    assert sorted(len(players_of(match)) for match in open_matches(swiss)) == [2, 2, 3]
    finish_stage(swiss)
    with pytest.raises(Refusal, match="Entries have closed"):
        entering.enter(swiss.pk, rooms.make_visitor("Later"))


def test_a_no_show_keeps_nobody_waiting_again_until_they_say_that_they_are_back(swiss, wait):
    missed, *others = open_matches(swiss)
    came, absent = players_of(missed)
    for match in others:
        fight(match)
    gather(missed, [came])
    follow_for(swiss, 70, wait)
    assert standing(swiss, absent)["state"] == "away"
    assert absent not in [player for match in open_matches(swiss) for player in players_of(match)]
    entering.enter(swiss.pk, absent)
    finish_stage(swiss)
    assert standing(swiss, absent)["state"] == "called"


def test_only_a_match_of_the_latest_stage_can_be_fought_again(swiss, alice):
    early = open_matches(swiss)[0]
    play_out(swiss)
    with pytest.raises(Refusal, match="A later stage"):
        organising.repeat(swiss.pk, alice, early.pk)
    organising.repeat(swiss.pk, alice, swiss.matches.last().pk)
    play_out(swiss)
    assert (swiss.status, swiss.matches.count(), places(swiss)[0]) == ("finished", 9, 1)


def test_it_ends_early_once_those_who_are_left_have_all_met(swiss):
    first, *others = open_matches(swiss)
    for match in others:
        fight(match)
        for player in players_of(match):
            entering.withdraw(swiss.pk, player)
    fight(first)
    swiss.refresh_from_db()
    assert (swiss.status, swiss.matches.count()) == ("finished", 3)
