"""The stages and the dailies as data."""

from datetime import date, timedelta

import pytest

from arena.scoring.awards import WIN
from benchmarks.gauntlet.__main__ import unearned
from benchmarks.gauntlet.jobs import daily_job, play, stage_job
from pets.bundled import PACKAGES_DIR
from pets.moves import MOVES
from solo import goals
from solo.daily.drawing import PETS, TWISTS, draw
from solo.gauntlet.stages import CHAPTERS, FIRST_CLEAR_PAYS, STAGES, read_chapters
from solo.trials import COUNTDOWN_TICKS, PLAIN_STATS, Trial
from solo.trials import TWISTS as ALL_TWISTS
from tests.arena.game.current.fight import rules

YEAR = [date(2027, 1, 1) + timedelta(days=n) for n in range(365)]
ROLE_KEYS = "health might armour weight pace rest recharge behaviour giant vital revivable wave prey phases"


def test_the_server_and_the_rules_know_the_same_twists_and_goals():
    known = rules()
    assert list(ALL_TWISTS) == known.TWISTS
    assert sorted([*goals.AT_LEAST, *goals.AT_MOST]) == sorted(known.GOAL_MEASURES)
    assert known.COUNTDOWN_TICKS == COUNTDOWN_TICKS


def test_the_rules_accept_every_stage_and_daily():
    trials = [*(stage.trial for stage in STAGES.values()), *(Trial.from_json(draw(day)) for day in YEAR[:56])]
    setups = [trial.setup(1, PLAIN_STATS, "hook") for trial in trials]
    code = "return values.setups.map((setup) => rules.outcome(rules.createState(setup)).trial.stars.length)"
    assert set(rules().run(code, setups=setups)) == {3}
    assert {key for trial in trials for member in trial.cast for key in member.role} <= set(ROLE_KEYS.split())


def test_only_bundled_pets_are_named():
    assert set(PETS) == {folder.name for folder in PACKAGES_DIR.iterdir()}
    assert {member.pet for stage in STAGES.values() for member in stage.trial.cast} <= set(PETS)


def test_the_gauntlet_has_its_shape():
    assert [stage.number for stage in STAGES.values()] == list(range(1, 26))
    assert all(chapter.stages[-1].is_boss for chapter in CHAPTERS)
    assert {move.name for stage in STAGES.values() for move in stage.suits} == set(MOVES)
    assert FIRST_CLEAR_PAYS * len(STAGES) <= WIN


def test_a_stage_with_a_fault_is_named():
    odd = {"slug": "odd", "cast": [], "goals": [{"measure": "style", "least": 1}]}
    with pytest.raises(ValueError, match=r"The stage odd cannot be read.*style"):
        read_chapters([{"title": "One", "arena": "ring", "blurb": "", "stages": [odd]}])


def test_a_day_is_drawn_from_its_date_alone_and_the_year_is_varied():
    drawn = [draw(day) for day in YEAR]
    assert drawn[0]["seed"] == draw(date(2027, 1, 1))["seed"]
    assert len({each["seed"] for each in drawn}) == len(YEAR)
    assert {each["twists"][0] for each in drawn[:15]} == set(TWISTS)
    assert {each["lent"] for each in drawn} == set(PETS)
    assert len({(each["title"], each["arena"], each["twists"][0]) for each in drawn}) > 150


@pytest.mark.node
def test_the_benchmark_tells_a_star_that_can_be_earned_from_one_that_cannot():
    job = daily_job(YEAR[3], 1)
    job["setup"]["trial"]["goals"][1] = {"measure": "seconds", "most": 1}
    daily, stage = play([job | {"mostTries": 14}, stage_job(STAGES["opening-bell"].trial, 1, 0)])
    assert unearned("daily", daily) == ["daily star 3"]
    assert (unearned("stage", stage), stage["earnedBy"][0]) == ([], len(MOVES))


@pytest.mark.node
def test_the_benchmark_reports_wins_as_shares():
    (result,) = play([stage_job(STAGES["opening-bell"].trial, 3, 2) | {"mostTries": 0}])
    assert result["beginner"] == result["veteran"] == [1] * len(MOVES)
