"""Ratings and seasons under real concurrency. They run on SQLite and on PostgreSQL."""

from functools import partial

import pytest

from accounts.models import PointsEntry
from accounts.points import credit
from arena.rounds import referee
from harness.factories import make_pet
from rankings import seasons
from rankings.models import PetTotal, RatedResult, RatedRound, Rating, SeasonPlace
from rankings.ratings import rebuilding
from tests.accounts.racing import all_at_once
from tests.support.rankings import launch, play, settle
from tests.support.rooms import end_with_win, room_of

pytestmark = pytest.mark.django_db(transaction=True)


def assert_a_rebuild_changes_nothing():
    results = RatedResult.objects.filter(counts=True).order_by("pk").values_list("mu", "sigma", "rounds")
    before = list(results.all()), list(Rating.objects.order_by("pk").values())
    rebuilding.rebuild_all()
    assert (list(results.all()), list(Rating.objects.order_by("pk").values())) == before


def test_two_referees_for_each_of_four_rounds_between_the_same_people_rate_each_once(cast):
    for _ in range(5):
        make_pet()
    ann, ben, *_ = cast
    rounds = [end_with_win(room_of(ann, ben, rated="yes"), ann, each, fight=False) for each in [ann, ben] * 2]
    all_at_once([partial(referee.judge, each.pk) for each in rounds * 2])
    assert RatedRound.objects.count() == 4
    assert list(Rating.objects.values_list("rounds", flat=True)) == [4, 4]
    assert sum(PetTotal.objects.values_list("rounds", flat=True)) == 8
    assert_a_rebuild_changes_nothing()


def test_verdicts_voidings_and_rebuilds_at_once_end_in_one_order(cast, monkeypatch):
    monkeypatch.setattr(rebuilding, "BATCH", 2)
    monkeypatch.setattr(rebuilding, "PAUSE_SECONDS", 0)
    past = [play(*cast[turn % 3 :]) for turn in range(6)]
    running = [launch(cast[turn], cast[turn - 1], pet=make_pet()) for turn in range(4)]
    referee.overturn(past[0].pk)
    jobs = [partial(settle, each) for each in running] + [partial(referee.overturn, past[3].pk)]
    all_at_once([*jobs, rebuilding.catch_up, rebuilding.catch_up])
    rebuilding.catch_up()
    assert Rating.objects.get(user=cast[3]).rounds == 6
    assert_a_rebuild_changes_nothing()


def test_four_workers_close_a_season_once(cast, clock, caplog):
    for user in cast:
        credit(user.pk, 100 + user.pk, PointsEntry.Kind.BONUS, "a prize")
    clock("2099-01-15")
    caplog.set_level("INFO", logger="rankings")
    all_at_once([seasons.close_due] * 4)
    assert sorted(SeasonPlace.objects.values_list("rank", flat=True)) == [1, 2, 3, 4]
    assert caplog.text.count("the season of") == 1
