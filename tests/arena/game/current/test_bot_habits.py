import pytest

from tests.arena.game.current.fight import MOVES, Fight, pet, rules

WATCH = """
const seen = new Set(), state = rules.createState(values.setup);
for (; !state.over; rules.step(state, [])) if (state.tick % 4 === 0) seen.add(rules.scene(state).fighters[0].pose);
return [...seen];
"""


@pytest.mark.parametrize("move", MOVES)
def test_a_bot_attacks_guards_and_uses_its_move(move):
    poses = rules().run(WATCH, setup={"seed": 4, "fighters": [pet(move, bot=3), pet(bot=3)]})
    assert {"strike", "guard", "special"} <= set(poses)


@pytest.mark.parametrize("arena", ["crater", "ruins"])
def test_a_hard_bot_goes_round_what_is_in_its_way(arena):
    fight = Fight(pet(), pet(bot=3), map=arena)
    fixture = fight.state["fixtures"][0]
    fight.set(0, x=fixture["x"] + 1700, y=fixture["y"]).set(1, x=fixture["x"] - 1700, y=fixture["y"]).hold(
        200
    )
    assert (fight.lost(0) > 0, fight.lost(1)) == (True, 0)


def test_a_hurt_bot_usually_goes_for_a_heart():
    fights = [Fight(pet(), pet(bot=3), apart=5000, seed=seed).set(1, health=50) for seed in range(6)]
    heart = {"kind": 0, "x": 2500, "y": 1800, "wait": 0}
    assert sum(fight.set_round(drops=[heart]).hold(90)[1]["health"] > 50 for fight in fights) >= 3


def test_bots_have_differing_tempers_and_people_have_none():
    tempers = [each["temper"] for each in Fight(pet(), *[pet(bot=2)] * 7).scene["fighters"]]
    assert tempers[0] is None
    assert len(set(tempers[1:])) > 1
