import pytest

from arena.quickjs import ScriptError
from tests.arena.game.bout import GUARD
from tests.arena.game.current.fight import FORFEIT, Fight, pet


def two_a_side(bot=0, seed=1):
    """Slots 0 and 1 are teammates."""
    return Fight(pet(team=0, bot=bot), pet(team=0), pet(team=1), pet(team=1), seed=seed)


def with_one_down(**options):
    return two_a_side(**options).set(1, health=0, x=0).hold(1)


def test_an_attack_passes_a_teammate_by():
    assert two_a_side().swing().lost(1) == 0


def test_the_whole_of_the_last_team_standing_wins_even_those_who_fell():
    outcome = with_one_down().hold(1, 0, 0, FORFEIT).hold(1, 0, 0, FORFEIT, FORFEIT).outcome
    assert (outcome["winner"], outcome["winners"]) == (None, [0, 1])
    assert [each["place"] for each in outcome["fighters"]] == [1, 1, 2, 2]


def test_a_teammate_who_left_is_not_revived_and_does_not_win():
    fight = two_a_side().set(1, x=0).hold(130, 0, FORFEIT)
    assert fight.hold(1, 0, FORFEIT, FORFEIT, FORFEIT).outcome["winners"] == [0]


def test_standing_by_a_fallen_teammate_revives_it_once():
    fight = with_one_down().hold(60)
    assert [(shape["kind"], round(shape["progress"], 1)) for shape in fight.scene["shapes"]] == [
        ("revive", 0.5)
    ]
    assert 0 < fight.hold(60)[1]["health"] < fight[1]["maxHealth"] / 2
    assert fight.set(0, x=-600).set(1, health=0, x=0).hold(130)[1]["health"] == 0


def test_guarding_makes_a_revival_start_again():
    assert with_one_down().hold(100).hold(1, GUARD).hold(100)[1]["health"] == 0


def test_a_bot_usually_revives_its_teammate():
    fights = [with_one_down(bot=3, seed=seed) for seed in range(8)]
    for fight in fights:
        fight.set(2, x=-2500, y=-3300).set(3, x=2500, y=-3300).hold(260)
    assert sum(fight[1]["revived"] for fight in fights) >= 6


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"fighters": [pet(team=1)] * 2}, "two teams"),
        ({"fighters": [pet("sneeze")] * 2}, "no signature move called sneeze"),
        ({"fighters": [pet()] * 2, "map": "moon"}, "no arena called moon"),
    ],
)
def test_a_setup_that_makes_no_sense_is_refused_with_the_reason(setup, message):
    fighters = setup.pop("fighters")
    with pytest.raises(ScriptError, match=message):
        Fight(*fighters, **setup)
