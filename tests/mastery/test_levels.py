"""An owned pet's record, its experience and its level."""

import pytest

from accounts.closing import delete_account
from accounts.collection.replacements import replace_copies_of
from accounts.models import OwnedPet
from arena.models import Round
from arena.rounds import referee
from arena.serializers import describe_round
from harness.factories import give_pet, make_pet
from mastery import experience
from mastery.levels import STARTS_AT, Progress
from mastery.models import Earned, Mastery, Performance, Step
from solo import runs
from tests.support import rooms, solo
from tests.support.mastery import Part, copy_of, earned_by, fight, idle, knock_out, record_of

BOT = 1


def test_progress_runs_from_one_level_to_the_next_and_stops_at_the_top():
    shown = [Progress(each) for each in (0, 29, 30, 60, STARTS_AT[-1], 10**6)]
    assert [(each.level, each.to_next, each.percent) for each in shown] == [
        (1, 30, 0),
        (1, 1, 96),
        (2, 60, 0),
        (2, 30, 50),
        (10, 0, 100),
        (10, 0, 100),
    ]


def test_a_round_counts_for_the_copy_that_fought_and_for_no_other_of_the_same_pet(alice, bob):
    twin = give_pet(alice, copy_of(alice).pet)
    fight(Part(alice, knockouts=1), bob)
    fight(Part(alice, knockouts=1), BOT)
    assert (record_of(alice), record_of(bob)) == ((2, 2, 2, 35 + 14), (1, 0, 0, 10))
    assert not Mastery.objects.filter(copy=twin).exists()


def test_a_real_round_counts_once_however_often_it_is_judged(alice, bob, pets):
    round_ = knock_out(rooms.room_of(alice, bob), alice)
    referee.judge(round_.pk)
    mastery = round_.fighters.get(user=alice).copy.mastery
    assert (mastery.rounds, mastery.wins, mastery.knockouts, mastery.experience) == (1, 1, 1, 35)
    assert Performance.objects.count() == 2


def test_a_round_keeps_the_level_that_it_began_with_and_its_setup_never_shows_it(alice, bob):
    first, second = fight(alice, bob), fight(alice, bob)
    assert [[each["level"] for each in describe_round(one)["cast"]] for one in (first, second)] == [
        [1, 1],
        [2, 1],
    ]
    assert first.setup["fighters"] == second.setup["fighters"]


def test_a_voided_round_takes_back_its_record_and_its_level_once(alice, bob):
    fight(bob, alice)
    round_ = fight(Part(alice, knockouts=1), bob)
    assert copy_of(alice).level == 2
    assert [referee.overturn(round_.pk) for _ in range(2)] == [True, False]
    assert (record_of(alice), copy_of(alice).level) == ((1, 0, 0, 10), 1)


@pytest.mark.parametrize("how", [{"leaves": True}, {"lies": True}, {"damage": 29, "keys": 9}])
def test_leaving_fouling_or_idling_gives_neither_side_experience(alice, bob, how):
    fight(Part(alice, knockouts=1), Part(bob, **how))
    assert (record_of(alice), record_of(bob)) == ((1, 1, 1, 0), (1, 0, 0, 0))


def test_an_idle_account_adds_nothing_to_a_win_over_a_bot(alice, bob):
    fight(Part(alice, knockouts=2), idle(bob), BOT)
    assert record_of(alice) == (1, 1, 2, 14)


def test_a_teammate_who_was_carried_gains_nothing(alice, bob):
    fight(Part(alice, team=0), idle(bob, team=0), Part(BOT, team=1))
    assert (record_of(alice)[3], record_of(bob)[3]) == (12, 0)


def test_a_day_has_its_limits_and_voiding_does_not_renew_them(alice, bob, next_day):
    next_day()
    for _ in range(14):
        fight(alice, BOT)
    assert record_of(alice)[3] == experience.FROM_BOTS_A_DAY
    first, *_, last = (fight(alice, bob) for _ in range(6))
    assert record_of(alice)[3] == experience.A_DAY
    assert Performance.objects.get(round=last, user=alice).note == experience.HAD_ENOUGH
    referee.overturn(first.pk)
    fight(alice, bob)
    assert record_of(alice)[3] == experience.A_DAY - 30
    next_day()
    fight(alice, bob)
    assert record_of(alice)[3] == experience.A_DAY


def test_a_borrowed_pet_and_a_visitor_gain_nothing(alice):
    fight(Part(alice, copy=OwnedPet(pet=copy_of(alice).pet)), rooms.make_visitor("Sam"))
    assert not Mastery.objects.exists()
    assert list(Performance.objects.values_list("user", "experience")) == [(alice.pk, 0)]


def test_a_run_counts_like_a_round_against_bots_unless_it_is_abandoned_or_its_pet_is_lent(alice):
    copy_of(alice)
    solo.win(solo.start_easy_stage(alice))
    solo.hand_in(runs.start_stage(alice, "opening-bell"), b"", 0, over=False)
    solo.easy_challenge()
    assert solo.win(solo.start_daily(alice)).is_cleared
    assert record_of(alice) == (1, 1, 1, 14)


def test_the_replacement_for_a_pet_that_was_taken_down_keeps_its_level(alice, bob):
    fight(alice, bob)
    make_pet()
    assert replace_copies_of(copy_of(alice).pet) == 1
    assert (record_of(alice), copy_of(alice).level) == ((1, 1, 0, 30), 2)


def test_deleting_an_account_removes_its_rows_and_its_rounds_can_still_be_voided(alice, bob):
    lost = fight(alice, bob)
    fight(bob, alice)
    delete_account(alice)
    for model in (Performance, Step, Earned):
        assert set(model.objects.values_list("user", flat=True)) == {bob.pk}
    assert Mastery.objects.count() == 1
    assert referee.overturn(lost.pk)
    assert (record_of(bob), list(earned_by(bob))) == ((1, 1, 0, 30), ["first-win"])
    assert Round.objects.count() == 2
