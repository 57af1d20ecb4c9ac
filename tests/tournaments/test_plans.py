"""Every number of entrants gets a whole and fair plan."""

from collections import Counter
from itertools import groupby, product

import pytest

from tournaments.plans import Result, duels, heats

SIZES = range(4, 129)


def by_seed(plan):
    """Each match's seeds, if the better seed always does better."""
    fields = []
    for match in plan:
        seeds = (
            fields[each.match][each.rank - 1] if isinstance(each, Result) else each for each in match.sources
        )
        fields.append(sorted(seeds))
    return fields


@pytest.mark.parametrize("make", [duels, lambda size: heats(size, 8), lambda size: heats(size, 4)])
def test_each_seed_and_each_place_that_goes_on_is_used_exactly_once(make):
    for size in SIZES:
        plan = make(size)
        earned = [
            Result(index, rank + 1) for index, each in enumerate(plan[:-1]) for rank in range(each.advancing)
        ]
        used = Counter(source for match in plan for source in match.sources)
        assert used == Counter([*range(1, size + 1), *earned])
        assert len({match.name for match in plan}) == len(plan)
        assert (plan[-1].name, by_seed(plan)[-1][:2]) == ("Final", [1, 2])


def test_the_best_seeds_get_the_byes_and_nobody_gets_two():
    for size in SIZES:
        plan = duels(size)
        enters_at = {each: match.phase for match in plan for each in match.sources if isinstance(each, int)}
        byes = 2 ** (size - 1).bit_length() - size
        assert [enters_at[seed] for seed in range(1, size + 1)] == [1] * byes + [0] * (size - byes)


def test_a_bracket_of_six_is_the_usual_one():
    plan = duels(6)
    assert dict(zip((each.name for each in plan), by_seed(plan), strict=True)) == {
        "Quarter-final 1": [4, 5],
        "Quarter-final 2": [3, 6],
        "Semi-final 1": [1, 4],
        "Semi-final 2": [2, 3],
        "Final": [1, 2],
    }


def test_heats_are_even_send_on_their_top_half_and_favour_no_lower_seed():
    for size, largest in product(SIZES, range(4, 9)):
        plan = heats(size, largest)
        assert all(2 <= len(match.sources) <= largest for match in plan)
        for _, phase in groupby(plan[:-1], key=lambda match: match.phase):
            matches = list(phase)
            sizes = [len(match.sources) for match in matches]
            assert sizes == sorted(sizes)
            assert sizes[-1] - sizes[0] <= 1
            (advancing,) = {match.advancing for match in matches}
            assert all(abs(advancing - each / 2) <= 0.5 for each in sizes)


def test_fourteen_people_make_two_heats_of_like_strength_and_a_final_of_eight():
    assert by_seed(heats(14, 8)) == [
        [1, 4, 5, 8, 9, 12, 13],
        [2, 3, 6, 7, 10, 11, 14],
        [1, 2, 3, 4, 5, 6, 7, 8],
    ]
