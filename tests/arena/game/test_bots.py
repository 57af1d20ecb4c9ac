import math

import pytest

from tests.arena.game.bout import ATTACK, GUARD, LEFT, UP, Bout, fighter

LEVELS = [1, 2, 3]


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_chases_and_hits_someone_who_stands_still(level):
    assert Bout(fighter(), fighter(level), apart=6000).hold(600)[0]["lost"] > 0


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_keeps_inside_the_zone_rather_than_chase_out_of_it(rules, level):
    bout = Bout(fighter(), fighter(level)).set(0, x=3700).set(1, x=-3700).set_round(tick=3000).hold(90)
    for _ in range(10):
        bot = bout.hold(20)[1]
        assert math.hypot(bot["x"], bot["y"]) < bout.rules.run("return rules.zoneRadius(state)") + 700


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_both_guards_and_dodges(rules, level):
    actions = rules.run(
        """
        const seen = new Set();
        for (let seed = 0; seed < 4; seed++) {
          const state = rules.createState({seed, fighters: values.fighters});
          for (; !state.over; rules.step(state, [])) seen.add(state.fighters[0].action);
        }
        return [...seen];
        """,
        fighters=[fighter(level), fighter(2)],
    )
    assert {rules.GUARDING, rules.DASHING} <= set(actions)


def test_a_hard_bot_dashes_through_a_raised_guard():
    bout = Bout(fighter(), fighter(3)).hold(100, GUARD)
    assert bout[0]["blowBy"] == 1
    assert bout[0]["blow"] in (bout.rules.BROKEN, bout.rules.COUNTER)


def test_a_hurt_bot_goes_for_the_heart():
    bout = Bout(fighter(), fighter(3), apart=4000).set(1, health=50)
    assert bout.set_round(pickup={"x": 2000, "y": 2000, "wait": 0}).hold(60)[1]["health"] > 50


def test_input_for_a_bots_seat_is_ignored():
    left_alone, pushed = (Bout(fighter(), fighter(2)).hold(200, 0, bits) for bits in (0, UP | LEFT | ATTACK))
    assert pushed.state == left_alone.state


@pytest.mark.parametrize("level", [2, 3])
def test_each_level_usually_beats_the_one_below(rules, level):
    winners = rules.run(
        "return values.setups.map((setup) => rules.outcome(rules.replay(setup, [])).winner)",
        setups=[{"seed": seed, "fighters": [fighter(level - 1), fighter(level)]} for seed in range(10)],
    )
    assert winners.count(1) >= 7
