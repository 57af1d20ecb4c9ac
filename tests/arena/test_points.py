from datetime import timedelta

import pytest
from django.db.models import F, Sum

from accounts.models import User
from arena.models import Round
from arena.rounds import referee
from arena.scoring.points import award
from arena.sweep import sweep
from harness.factories import make_user
from tests.support.rooms import end_with_win, room_of, win

pytestmark = pytest.mark.usefixtures("pets")


def totals(user):
    user.refresh_from_db()
    assert user.points == user.ledger.aggregate(total=Sum("amount", default=0))["total"]
    assert user.wins == user.ledger.count()
    return user.points, user.wins


@pytest.mark.parametrize(
    ("earlier_wins", "sparring_today", "points"),
    [
        ([0], 0, 100),
        ([0] * 7, 0, 250),
        ([4], 100, 100),
        ([5, 0], 0, 125),
        ([5, 9], 0, 10),
        ([], 90, 10),
        ([], 100, 0),
    ],
)
def test_what_a_win_pays(earlier_wins, sparring_today, points):
    assert award(earlier_wins, sparring_today)[0] == points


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
