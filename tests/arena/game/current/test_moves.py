import pytest

from tests.arena.game.bout import ATTACK, DASH, DOWN, GUARD, LEFT, RIGHT
from tests.arena.game.current.fight import MOVES, Fight, pet, rules


def duel(move, apart=1200, **options):
    return Fight(pet(move), pet(), apart=apart, **options)


def test_the_moves_are_these_in_this_order():
    assert rules().MOVES == MOVES


@pytest.mark.parametrize("move", MOVES)
def test_a_move_shows_a_warning_before_it_hurts_and_then_leaves_nothing_behind(move):
    fight = duel(move).cast(0)
    assert (fight.seen(0)["pose"], fight.seen(0)["charge"]) == ("special", 0)
    warned_for = fight.rules.run("""
        let ticks = 0;
        const isWarned = () => rules.scene(state).shapes.some((shape) => shape.isWarning);
        for (; !state.fighters[1].lost; rules.step(state, [])) ticks += isWarned();
        return ticks;
    """)
    assert warned_for >= 15
    assert fight.seen(1)["wounds"]["last"] == "signature"
    assert fight.hold(240).scene["shapes"] == []


@pytest.mark.parametrize("move", MOVES)
def test_a_move_never_hurts_a_teammate(move):
    fight = Fight(pet(move, team=0), pet(team=0), pet(team=1)).set(2, x=4500, y=0)
    assert fight.cast(140).lost(1) == 0


@pytest.mark.parametrize(
    ("move", "apart", "wait", "answer"),
    [
        ("fireball", 3000, 22, DOWN),
        ("slam", 1400, 10, RIGHT),
        ("hook", 3000, 20, DOWN | DASH),
        ("blink", 3000, 15, LEFT | DASH),
        ("trap", 3000, 5, DOWN),
        ("ram", 3000, 16, DOWN),
    ],
)
def test_a_move_misses_a_pet_that_gets_out_of_the_way(move, apart, wait, answer):
    assert duel(move, apart).cast(wait).hold(60, 0, answer).lost(1) == 0
    assert duel(move, apart).cast(wait).hold(60).lost(1) > 0


@pytest.mark.parametrize(
    ("move", "blow"),
    [("fireball", "block"), ("hook", "block"), ("blink", "block"), ("slam", "break"), ("ram", "break")],
)
def test_some_moves_can_be_guarded_and_others_break_a_guard(move, blow):
    assert duel(move).cast(45, GUARD).seen(1)["wounds"]["last"] == blow


def test_a_pillar_stops_a_fireball():
    fight = duel("fireball", map="ruins")
    pillar = fight.state["fixtures"][0]
    fight.set(0, x=pillar["x"] - 2200, y=pillar["y"]).set(1, x=pillar["x"] + 1500, y=pillar["y"])
    assert fight.cast(70).lost(1) == 0


def test_a_hook_drags_a_far_foe_into_reach():
    fight = duel("hook", 4000).cast(65)
    assert fight[1]["x"] - fight[0]["x"] < fight.rules.REACH
    assert fight.seen(1)["pose"] == "dazed"


def test_a_blink_ends_behind_the_foe():
    assert duel("blink", 4000).cast(30)[0]["x"] > 2000


def test_a_trap_waits_for_somebody_to_step_in():
    fight = duel("trap", 3000).cast(5).hold(40, 0, RIGHT).hold(100)
    assert fight.lost(1) == 0
    assert fight.hold(40, 0, LEFT).seen(1)["pose"] == "dazed"


def test_a_shell_sends_a_blow_back():
    fight = duel("shell").cast(35, ATTACK)
    assert (fight.lost(0), fight.lost(1) > 0) == (0, True)


def test_a_fountain_heals_its_team_and_no_foe():
    fight = Fight(pet("fountain", team=0), pet(team=0), pet(team=1))
    for slot in range(3):
        fight.set(slot, health=100)
    fight.cast(25).set(2, x=-600, y=1000).hold(100)
    assert [fight[slot]["health"] > 100 for slot in range(3)] == [True, True, False]
