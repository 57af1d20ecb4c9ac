from datetime import timedelta

import pytest
from django.utils import timezone

from arena.rounds import input_log, referee
from foundation.errors import Refusal
from harness.factories import make_user
from solo import results, runs
from solo.daily import board, challenges
from solo.daily.challenges import streak_of, today_for, todays_challenge
from solo.serializers import describe_result
from tests.support.solo import chase, easy_challenge, hand_in, start_daily, win

pytestmark = pytest.mark.usefixtures("bundled", "wait")


def ranks(challenge):
    rows = board.with_ranks(challenge, list(board.entries(challenge)), 0)
    return [(rank, run.user.handle) for rank, run in rows]


def test_everyone_gets_the_same_setup_whatever_they_own(player, bob):
    assert start_daily(player).round.setup == start_daily(bob).round.setup == todays_challenge().setup


def test_a_day_that_has_begun_does_not_change_with_an_upgrade(monkeypatch):
    before = todays_challenge().setup
    monkeypatch.setattr(challenges, "draw", lambda day: {})
    assert todays_challenge().setup == before


def test_the_board_has_each_accounts_best_win_and_pays_nothing(alice, bob):
    challenge = easy_challenge()
    slow, _, quick, slower = (
        win(start_daily(user), idle=idle) for user, idle in [(alice, 60), (bob, 30), (alice, 0), (alice, 90)]
    )
    assert quick.score > slow.score > slower.score
    assert ranks(challenge) == [(1, "alice"), (2, "bob")]
    assert today_for(alice).best == quick
    assert (describe_result(quick)["rank"], describe_result(slower)["rank"]) == (1, None)
    assert not alice.ledger.exists()


def test_ties_share_a_rank_and_suspended_accounts_are_left_out(alice, bob):
    challenge, cheat = easy_challenge(), make_user("cheat")
    for user in (cheat, alice, bob):
        win(start_daily(user))
    type(cheat).objects.filter(pk=cheat.pk).update(is_active=False)
    assert ranks(challenge) == [(1, "alice"), (1, "bob")]


def test_voiding_a_best_run_puts_the_next_best_on_the_board(alice):
    easy_challenge()
    slow, quick = win(start_daily(alice), idle=60), win(start_daily(alice))
    referee.overturn(quick.pk)
    assert today_for(alice).best == slow


@pytest.mark.parametrize(
    "padding", [b"", input_log.entry(3, 0, 64) + input_log.entry(9, 0, 0)], ids=["same", "padded"]
)
def test_a_log_that_is_sent_again_earns_nothing(alice, bob, padding):
    challenge, first = easy_challenge(), start_daily(alice)
    log, ticks = chase(first, weaves=True)
    hand_in(first, log, ticks)
    copied = hand_in(start_daily(bob), padding + log, ticks)
    assert (copied.note, copied.score, streak_of(bob)) == (results.COPIED, 0, 0)
    assert win(start_daily(bob), weaves=True, idle=5).is_cleared
    assert len(ranks(challenge)) == 2


def test_a_copy_with_an_ending_of_its_own_earns_nothing(alice, bob):
    challenge = easy_challenge()
    challenge.design["cast"] = [{"pet": "ping", "behaviour": "dummy", "health": 40}]
    challenge.save()
    first = start_daily(alice)
    log, ticks = chase(first, weaves=True)
    hand_in(first, log, ticks)
    copied = hand_in(start_daily(bob), log + input_log.entry(ticks - 2, 0, 16 | 1), ticks)
    assert copied.note == results.COPIED


def test_a_streak_counts_days_in_a_row_and_survives_until_a_day_is_missed(alice, wait):
    seen = []
    for plays in (True, True, False, True):
        easy_challenge()
        seen.append(streak_of(alice))
        if plays:
            win(start_daily(alice))
        seen.append(streak_of(alice))
        wait(days=1)
    assert seen == [0, 1, 1, 2, 2, 2, 0, 1]


def test_a_run_that_began_before_midnight_counts_for_its_own_day_and_no_later_one_does(alice, wait):
    challenge, run = easy_challenge(), start_daily(alice)
    wait(days=1)
    win(run)
    assert (ranks(challenge), today_for(alice).best) == ([(1, "alice")], None)
    with pytest.raises(Refusal, match="board has closed"):
        runs.start_daily(alice, str(timezone.localdate() - timedelta(days=1)))
