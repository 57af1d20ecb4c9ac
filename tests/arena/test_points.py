from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from django.db import IntegrityError
from django.db.models import F, Sum

from accounts.models import PointsEntry, User
from accounts.points import credit
from arena.models import Round
from arena.rooms import actions
from arena.rounds import input_log, referee
from arena.scoring.awards import Beaten, award_for
from arena.scoring.points import pay_winners
from arena.sweep import sweep
from harness.factories import make_user
from harness.head_start import fight_log
from pets.counting import ESTABLISHED_AFTER
from tests.support.rooms import FORFEIT, act, end_epoch, end_with_win, room_of, win

pytestmark = pytest.mark.usefixtures("pets")


def totals(user):
    user.refresh_from_db()
    assert user.points == user.ledger.aggregate(total=Sum("amount", default=0))["total"]
    assert user.wins == user.ledger.aggregate(total=Sum("wins", default=0))["total"]
    return user.points, user.wins


@pytest.mark.parametrize(
    ("earlier_wins", "sparring_today", "points"),
    [
        ([0], 0, 100),
        ([0] * 7, 0, 250),
        ([4], 100, 100),
        ([5, 0], 0, 100),
        ([5, 9], 0, 10),
        ([], 90, 10),
        ([], 100, 0),
    ],
)
def test_what_a_win_pays(earlier_wins, sparring_today, points):
    assert award_for([Beaten(wins) for wins in earlier_wins], sparring_today, 0).amount == points


def test_bots_do_not_count_as_people_beaten(alice, bob):
    win(room_of(alice, bob, make_user("cleo"), bots=2), alice, winner=bob)
    assert (totals(alice), totals(bob)) == ((0, 0), (125, 1))


def test_the_sixth_win_of_a_day_over_one_person_pays_like_a_bot(alice, bob):
    room = room_of(alice, bob)
    assert [win(room, alice, winner=alice).fighters.get(won=True).points for _ in range(6)] == [100] * 5 + [
        10
    ]
    Round.objects.update(ended_at=F("ended_at") - timedelta(days=1))
    assert win(room, alice, winner=alice).fighters.get(won=True).points == 100


def test_bots_pay_up_to_a_hundred_a_day(alice):
    room = room_of(alice, bots=1)
    for _ in range(11):
        win(room, alice, winner=alice)
    assert totals(alice) == (100, 11)


def test_judging_twice_pays_once(alice, bob):
    referee.judge(win(room_of(alice, bob), alice, winner=alice).pk)
    assert totals(alice) == (100, 1)


def test_the_sweep_judges_a_round_whose_task_was_lost(alice, bob, wait):
    end_with_win(room_of(alice, bob), alice, winner=bob)
    wait(6)
    sweep()
    assert totals(bob) == (100, 1)


def test_saving_a_stale_copy_of_a_user_does_not_undo_a_win(alice, bob):
    stale = User.objects.get(pk=alice.pk)
    win(room_of(alice, bob), alice, winner=alice)
    stale.save()
    assert totals(alice) == (100, 1)


@pytest.mark.parametrize(
    ("beaten", "from_new_today", "points", "why"),
    [
        ([Beaten(0)], 500, 100, ""),
        ([Beaten(0, fought=False)] * 7, 0, 10, "did not fight"),
        ([Beaten(0, has_account=False)], 0, 10, "A visitor counts as a bot"),
        ([Beaten(5)] * 6 + [Beaten(0)], 0, 100, "more than 5 times in a day"),
        ([Beaten(0, is_established=False)], 450, 50, "up to 500 points a day"),
        ([Beaten(0, is_established=False)], 500, 10, "up to 500 points a day"),
        ([Beaten(0), Beaten(0, is_established=False)], 500, 100, "up to 500 points a day"),
        ([], 0, 10, "A win over bots pays 10"),
    ],
)
def test_only_people_who_count_add_to_a_win_and_the_winner_is_told_why(beaten, from_new_today, points, why):
    result = award_for(beaten, 0, from_new_today)
    assert result.amount == points
    assert why in result.note
    assert bool(result.note) == bool(why)


def test_seven_accounts_that_leave_at_once_pay_like_a_bot(alice):
    room = room_of(alice, *(make_user(f"spare{n}") for n in range(7)))
    winner = win(room, alice, winner=alice, fight=False).fighters.get(won=True)
    assert totals(alice) == (10, 1)
    assert "did not fight" in winner.points_note


@pytest.mark.parametrize(("plays", "points"), [(True, 100), (False, 10)])
def test_somebody_who_leaves_while_losing_counts_unless_they_never_touched_a_key(alice, bob, plays, points):
    room = room_of(alice, bob)
    act(room, actions.launch, alice)
    log, ticks = fight_log(room.round, winner=0, loser=1, health=230)
    kept = [entry for entry in input_log.entries(log) if plays or entry[1] == 0]
    log = b"".join(input_log.entry(*entry) for entry in [*kept, (ticks, 1, FORFEIT)])
    end_epoch(room, log, ticks + 1, over=True)
    referee.judge(room.round.pk)
    assert totals(alice) == (points, 1)
    assert [fighter.left for fighter in room.round.fighters.all()] == [False, True]


def establish(user):
    EmailAddress.objects.update_or_create(user=user, email=user.email, defaults={"verified": True})
    User.objects.filter(pk=user.pk).update(date_joined=F("date_joined") - ESTABLISHED_AFTER)


@pytest.mark.parametrize(("established", "most"), [(False, 600), (True, 10_100)])
def test_the_most_that_twenty_spare_accounts_earn_their_owner_in_a_day(alice, established, most):
    """A duel pays best for each loss that it uses up, so they lose six scripted duels each."""
    fought = win(room_of(alice, make_user("spare0")), alice, winner=alice)
    spares = [fought.fighters.get(won=False).user, *(make_user(f"spare{n}") for n in range(1, 20))]
    winner, loser = fought.fighters.all()
    fought.delete()
    PointsEntry.objects.all().delete()
    User.objects.update(points=0, wins=0)
    for spare in spares:
        if established:
            establish(spare)
        for _ in range(6):
            round_ = Round.objects.create(rules=1, status=Round.Status.JUDGED, ended_at=fought.ended_at)
            for fighter, user in ((winner, alice), (loser, spare)):
                fighter.pk, fighter.round, fighter.user = None, round_, user
                fighter.points = fighter.points_from_new_accounts = 0
                fighter.save()
            pay_winners(round_)
    assert totals(alice) == (most, 120)


def test_a_voided_round_is_reversed_once_and_renews_no_allowance(client, alice, bob):
    room = room_of(alice, bob)
    rounds = [win(room, alice, winner=alice) for _ in range(5)]
    assert [referee.overturn(rounds[0].pk) for _ in range(2)] == [True, False]
    assert totals(alice) == (400, 4)
    assert alice.ledger.filter(kind=PointsEntry.Kind.REVERSAL, amount=-100).count() == 1
    assert "A moderator voided this round" in client.get(rounds[0].get_absolute_url()).text
    assert win(room, alice, winner=alice).fighters.get(won=True).points == 10


def test_a_reference_pays_each_account_once_and_need_not_be_a_win(alice, bob):
    for user in (alice, bob):
        credit(user.pk, 5, PointsEntry.Kind.BONUS, "stage 1")
    with pytest.raises(IntegrityError):
        credit(alice.pk, 5, PointsEntry.Kind.BONUS, "stage 1")
    assert totals(alice) == totals(bob) == (5, 0)
