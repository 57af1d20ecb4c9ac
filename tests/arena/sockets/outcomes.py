"""What a round comes to, as its players see it."""

from arena.scoring.awards import SPARRING_WIN, WIN
from harness.waiting import wait_for


def assert_wins_without_a_fight(winner, *losers):
    return assert_only_winner(winner, *losers, points=SPARRING_WIN)


def assert_only_winner(winner, *losers, points=WIN):
    result = winner.result()
    assert result["status"] == "judged"
    assert result["outcome"]["winner"] == winner.slot
    assert winner.account.totals() == (points, 1)
    assert [loser.account.totals() for loser in losers] == [(0, 0)] * len(losers)
    return result


def takes_over(player):
    wait_for(lambda: player.round["hostSlot"] == player.slot and player.order, "the change of host")


def newest(*hostings):
    return lambda: max((each.state for each in hostings if each.state), key=lambda s: s["tick"], default=None)


def is_over(player):
    return lambda: player.round["status"] != "running"
