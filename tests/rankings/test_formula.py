from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.rankings import simulation
from rankings.skill import formula
from rankings.skill.formula import MODEL, START, Finish, Skill, rate
from rankings.skill.history import WINS_ARE_REMEMBERED, History

NOW = simulation.START


def duel(winner, loser, **of_loser):
    return [Finish(winner, 0, 1), Finish(loser, 1, 2, **of_loser)]


def gain(history, finishes, at=NOW):
    before = history.skills[finishes[0].account].mu
    return history.play(finishes, at)[0].skill.mu - before


@pytest.mark.parametrize("size", [1, 2])
@pytest.mark.parametrize("places", [[1, 2], [2, 1], [1, 1]])
def test_two_sides_that_are_strangers_get_exactly_what_openskill_says(size, places):
    skills = {account: Skill(1400 + 70 * account, 60 + 25 * account) for account in range(1, 2 * size + 1)}
    finishes = [Finish(account, (account - 1) // size, places[(account - 1) // size]) for account in skills]
    players = [MODEL.rating(each.mu, each.sigma) for each in skills.values()]
    first, second = MODEL.rate([players[:size], players[size:]], ranks=places)
    for change, theirs in zip(rate(finishes, skills.get, lambda *pair: 0), first + second, strict=True):
        assert (change.skill.mu, change.skill.sigma) == pytest.approx((theirs.mu, theirs.sigma))


def test_a_free_for_all_is_rated_by_placing():
    changes = History().play([Finish(place, place, place) for place in range(1, 9)], NOW)
    numbers = [each.skill.number for each in changes]
    assert numbers == sorted(set(numbers), reverse=True)
    assert numbers[3] > START > numbers[4]


def test_leaving_in_second_place_is_rated_as_coming_last():
    left = History().play([Finish(1, 0, 1), Finish(2, 1, 2, left=True), Finish(3, 2, 3)], NOW)
    last = History().play([Finish(1, 0, 1), Finish(2, 1, 3), Finish(3, 2, 2)], NOW)
    assert [each.skill for each in left] == [each.skill for each in last]
    assert left[1].notes == (formula.LEFT,)


@given(st.lists(st.tuples(st.integers(500, 2500), st.booleans(), st.booleans()), min_size=2, max_size=8))
def test_leaving_never_gains_and_winning_never_loses(players):
    skills = {place: Skill(mu, 100) for place, (mu, *_) in enumerate(players, start=1)}
    finishes = [Finish(place, place, place, *flags) for place, (_, *flags) in enumerate(players, start=1)]
    for finish, change in zip(finishes, rate(finishes, skills.get, lambda *pair: 0), strict=True):
        if finish.left:
            assert change.skill.mu < skills[finish.account].mu
        elif finish.place == 1:
            assert change.skill.mu >= skills[finish.account].mu


def test_wins_over_one_account_fade_to_nothing_and_count_again_a_week_later():
    history = History()
    history.skills.update({1: Skill(sigma=70), 2: Skill(sigma=70)})
    gains = [gain(history, duel(1, 2)) for _ in range(formula.FADED_WINS + 1)]
    assert gains == sorted(set(gains), reverse=True)
    assert gains[-1] == 0
    assert gain(history, duel(2, 1)) == 0
    assert gain(history, duel(1, 3)) > 0
    assert gain(history, duel(2, 1), NOW + WINS_ARE_REMEMBERED - timedelta(seconds=1)) == 0
    assert gain(history, duel(2, 1), NOW + WINS_ARE_REMEMBERED) > 0


def test_wins_over_new_accounts_fade_to_nothing_but_a_loss_to_one_counts():
    history = History()
    gains = [gain(history, duel(1, spare, is_new=True)) for spare in range(2, 60)]
    assert sum(gains) == pytest.approx(formula.FROM_NEW_ACCOUNTS, abs=0.5)
    assert gains[-1] < 0.1
    assert gain(history, [Finish(1, 0, 2), Finish(99, 1, 1, is_new=True)]) < -5


def test_losing_to_new_accounts_first_does_not_raise_what_they_can_add():
    history = History()
    for spare in range(2, 12):
        history.play([Finish(1, 0, 2), Finish(spare, 1, 1, is_new=True)], NOW)
    assert (
        sum(gain(history, duel(1, spare, is_new=True)) for spare in range(20, 80))
        <= formula.FROM_NEW_ACCOUNTS
    )


def test_beating_somebody_far_below_adds_nothing():
    history = History()
    history.skills[1] = Skill(START + formula.OUTCLASSED_BY, 80)
    change = history.play(duel(1, 2), NOW)[0]
    assert (change.skill.number, change.notes) == (START + formula.OUTCLASSED_BY, (formula.OUTCLASSED,))


def test_thirty_duels_each_put_players_of_known_skill_in_order():
    assert simulation.rank_correlation(0, [simulation.DUEL]) > 0.9


def test_twenty_new_spares_add_no_more_than_the_limit():
    assert 0 < simulation.farm(are_new=True, weeks=2) <= formula.FROM_NEW_ACCOUNTS
