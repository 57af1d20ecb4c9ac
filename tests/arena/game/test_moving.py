import math

import pytest

from tests.arena.game.bout import ATTACK, DASH, DOWN, LEFT, RIGHT, UP, Bout, fighter


def travel(bits, ticks=20, **stats):
    bout = Bout(fighter(**stats), fighter()).set(0, x=0, y=0).set(1, x=-3000, y=1000).hold(ticks, bits)
    return bout[0]["x"], bout[0]["y"]


@pytest.mark.parametrize(
    ("bits", "degrees"),
    [
        (RIGHT, 0), (RIGHT | DOWN, 45), (DOWN, 90), (DOWN | LEFT, 135),
        (LEFT, 180), (LEFT | UP, -135), (UP, -90), (UP | RIGHT, -45),
    ],
)  # fmt: skip
def test_a_fighter_walks_in_eight_directions_at_one_pace(bits, degrees):
    x, y = travel(bits)
    assert math.degrees(math.atan2(y, x)) == pytest.approx(degrees)
    assert math.hypot(x, y) == pytest.approx(travel(RIGHT)[0], rel=0.02)


def test_opposite_keys_cancel():
    assert travel(LEFT | RIGHT | UP | DOWN) == (0, 0)


def test_more_speed_walks_further():
    assert travel(RIGHT, speed=80)[0] > travel(RIGHT, speed=50)[0]


def test_nobody_moves_or_attacks_during_the_countdown(rules):
    setup = {"seed": 3, "fighters": [fighter(), fighter(3)]}
    start, go, after = rules.run(
        "return [0, 180, 181].map((tick) => rules.replay(values.setup, values.log, tick).fighters)",
        setup=setup,
        log=[[0, 0, UP | ATTACK]],
    )
    assert go == start
    assert after[0]["y"] < start[0]["y"]


def test_the_ropes_keep_a_fighter_in():
    bout = Bout().hold(300, LEFT | UP)
    edge = bout.state["radius"] - bout.rules.BODY_RADIUS
    assert edge - 5 < math.hypot(bout[0]["x"], bout[0]["y"]) <= edge


def test_the_ropes_throw_a_knocked_fighter_back():
    bout = Bout().set(1, x=3700, knockX=300).hold(2)
    assert bout[1]["knockX"] < 0


def test_fighters_cannot_walk_through_each_other():
    bout = Bout().hold(60, RIGHT, LEFT)
    assert bout[1]["x"] - bout[0]["x"] > bout.rules.BODY_RADIUS


def test_a_dash_outruns_a_walk_and_passes_through_a_foe():
    assert travel(RIGHT | DASH, 12)[0] > 3 * travel(RIGHT, 12)[0]
    bout = Bout().hold(19, RIGHT | DASH)
    assert bout[0]["x"] > bout[1]["x"]


def test_a_dash_costs_energy_which_comes_back():
    bout = Bout().hold(1, DASH)
    assert bout[0]["energy"] == bout[0]["maxEnergy"] - bout.rules.DASH_COST
    assert bout.hold(120)[0]["energy"] == bout[0]["maxEnergy"]


def test_there_is_no_dash_without_the_energy():
    bout = Bout().set(0, energy=0).hold(5, DASH)
    assert bout[0]["action"] == bout.rules.FREE


def test_holding_dash_dashes_once():
    bout = Bout().hold(25, DASH | UP)
    assert bout[0]["action"] == bout.rules.FREE
