"""No rule rewards knowing which tick it is, and no bot knows more than a quick person could."""

import random

import pytest

from arena.engine import CURRENT_RULES
from tests.arena.game.bout import ATTACK, DASH, GUARD, LEFT, RIGHT, Rules
from tests.arena.game.current.fight import FORFEIT, SPECIAL, Fight, pet, rules

# Slot 0 goes round its keys, and is put back at `x` each time. The zone is wound back by as much as the keys are late.
SHIFTED = """
const { setup, keys, from, x, ticks } = values;
return values.shifts.map((shift) => {
  const state = Object.assign(rules.createState(setup), { tick: from + shift, zoneLead: -shift, drops: [] });
  const [own, foe] = state.fighters;
  for (let tick = 0; tick < ticks; tick++) {
    const { zone, shapes: [pool] } = rules.scene(state);
    const lava = pool && { x: pool.x - pool.radius - 60, y: pool.y };
    const places = { apart: { x: -3000, y: 0 }, zone: { x: zone.radius - 60, y: 0 }, lava };
    if (tick % keys.length === 0) Object.assign(own, places[x], x === "apart" ? {} : { lull: 0 });
    Object.assign(foe, { x: 0, y: 0, lull: 0 });
    rules.step(state, [keys[tick % keys.length], 0]);
  }
  return own.lost;
});
"""
PERIODIC = {
    "fade": {"map": "ring", "from": 600, "x": "apart", "ticks": 670},
    "zone": {"map": "ring", "from": 3000, "x": "zone", "ticks": 240},
    "lava": {"map": "crater", "from": 600, "x": "lava", "ticks": 240},
}


def pacing(seed):
    """To the right and back again, with a pause, in a time that some rule might count in."""
    dice = random.Random(seed)
    period, out = dice.choice([15, 30, 45]), dice.randint(3, 7)
    return [RIGHT] * out + [LEFT] * out + [0] * (period - 2 * out)


def losses(version, rule, keys, shifts):
    setup = {"seed": 5, "map": PERIODIC[rule]["map"], "fighters": [pet(), pet()]}
    return Rules(version).run(SHIFTED, setup=setup, keys=keys, shifts=shifts, **PERIODIC[rule])


@pytest.mark.parametrize("rule", PERIODIC)
@pytest.mark.parametrize("seed", range(3))
def test_the_same_keys_cost_the_same_health_whenever_they_start(rule, seed):
    (lost,) = set(losses(CURRENT_RULES, rule, pacing(seed), random.Random(seed).sample(range(600), 6)))
    assert lost > 0


@pytest.mark.parametrize("rule", ["fade", "zone"])
def test_under_version_2_they_did_not(rule):
    keys = [RIGHT] * 4 + [LEFT] * 4 + [0] * 7
    assert len(set(losses(2, rule, keys, list(range(0, 15, 3))))) > 1


def test_a_fountain_heals_by_the_time_spent_in_it():
    def healed(shift):
        fight = Fight(pet("fountain", team=0), pet(team=0), pet(team=1), apart=2700).set(1, health=50)
        fight.cast(20).hold(shift)
        for _ in range(8):
            fight.set(1, x=fight[0]["x"] + 1340).hold(5, 0, LEFT).hold(5, 0, RIGHT).hold(10)
        return fight[1]["health"] - 50

    (amount,) = set(map(healed, range(0, 20, 3)))
    assert amount > 0


def test_a_turn_towards_a_foe_now_and_then_does_not_stop_the_fade():
    still, turning = (losses(CURRENT_RULES, "fade", keys, [0]) for keys in ([0], [RIGHT, LEFT] + [0] * 13))
    assert still == turning != [0]


def test_a_newcomer_may_hesitate_for_ten_seconds_without_a_warning():
    fight = Fight(apart=5000).hold(600)
    assert fight.seen(0)["fading"] is None
    assert fight.hold(90).seen(0)["fading"] == "soon"


@pytest.mark.parametrize("opening", [[ATTACK], [DASH | LEFT, *[ATTACK] * 22], [SPECIAL], [GUARD] * 30])
def test_a_bot_does_nothing_about_what_it_cannot_have_seen(opening):
    """Two rounds differ only in the person's keys, and so must the bot's from the fifteenth tick on."""
    code = """
        const held = (keys) => {
          const state = rules.replay(values.setup, [], 300), [own, bot] = state.fighters;
          Object.assign(own, { x: bot.x - 1900, y: bot.y, charge: 100 });
          for (let tick = 0; tick < 20; tick++) rules.step(state, [0]);
          return Array.from({ length: 45 }, (_, tick) => (rules.step(state, [keys[tick] ?? 0]), bot.held));
        };
        const [idle, busy] = [held([]), held(values.keys)];
        return idle.findIndex((bits, tick) => bits !== busy[tick]);
    """
    interpreter = rules()
    setups = ({"seed": seed, "fighters": [pet("slam"), pet(bot=3)]} for seed in range(12))
    firsts = {interpreter.run(code, setup=setup, keys=opening) for setup in setups} - {-1}
    assert min(firsts) >= 14


def test_a_bot_stops_believing_a_foe_that_bluffs():
    def guards(bluffs):
        fights = (Fight(pet(), pet(bot=3), seed=seed).set(1, cooldown=99).hold(20) for seed in range(30))
        return sum(fight.set(0, bluffs=bluffs).swing()[1]["blocks"] for fight in fights)

    assert guards(0) > 2 * guards(3)


def test_a_wind_up_that_ends_in_a_dash_is_a_bluff_until_one_is_seen_through():
    fight = Fight(apart=4000).hold(5, ATTACK).hold(1, DASH | LEFT).hold(40)
    assert [fight[0]["bluffs"], fight.swing()[0]["bluffs"]] == [1, 0]


def test_a_view_has_its_own_pet_as_it_is_and_the_others_as_they_were():
    code = """
        const xs = [];
        while (xs.length < 30 || !rules.isTurn(state)) {
          rules.step(state, [values.left, values.left]);
          xs.push(state.fighters.map(({ x }) => x));
        }
        const { me, foes } = rules.view(state, 0);
        return [[me.x, foes[0].x], [xs.at(-1)[0], xs.at(-15)[1]]];
    """
    seen, expected = Fight(apart=3000).rules.run(code, left=LEFT)
    assert seen == expected


def test_a_fallen_teammate_who_leaves_is_no_winner():
    fight = (
        Fight(pet(team=0), pet(team=0), pet(team=0), pet(team=1)).set(0, health=0).set(1, health=0).hold(1)
    )
    assert fight.hold(1, FORFEIT).set(3, health=0).hold(1).outcome["winners"] == [1, 2]
