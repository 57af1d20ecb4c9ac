"""What must hold in any round, checked on seeded random ones."""

import json
import re
import subprocess
from collections import Counter

import pytest
from django.conf import settings

from arena import engine
from arena.quickjs import ScriptError
from tests.arena.game.current.fight import pet, random_round, rules

# Returns the first thing that is wrong, or else how many snapshots were compared.
CHECK = """
const check = (rules, setup, log) => {
  const state = rules.createState(setup), held = [], isSolid = ["ruins", "rink"].includes(setup.map);
  let compared = 0;
  for (let next = 0; !state.over; ) {
    for (; log[next]?.[0] <= state.tick; next++) held[log[next][1]] = log[next][2];
    rules.step(state, held);
    for (const {x, y} of state.fighters) {
      if (Math.hypot(x, y) > state.radius - 460) return `outside the ropes at ${state.tick}`;
      const isInside = (wall) => Math.hypot(x - wall.x, y - wall.y) < wall.radius + 459;
      if (isSolid && state.fixtures.some(isInside)) return `inside a wall at ${state.tick}`;
    }
    if (state.tick % 13 && !state.over) continue;
    const bytes = rules.encodeSnapshot(state), text = JSON.stringify({...state, past: []});
    if (bytes.length >= (setup.trial ? 450 : 400) - 7) return "a snapshot is too large";
    if (JSON.stringify(rules.decodeSnapshot(bytes, setup)) !== text) return `a snapshot differs at ${state.tick}`;
    compared++;
  }
  return state.tick < rules.MAX_TICKS ? compared : "the round did not end by itself";
};
"""


def under_node(code, values):
    module = (settings.STATIC_DIR / f"arena/rules/v{engine.CURRENT_RULES}/index.js").as_uri()
    script = f"import * as rules from {module!r}; const values = {json.dumps(values)};\n{code}"
    return json.loads(subprocess.check_output(["node", "--input-type=module"], input=script, text=True))


@pytest.mark.parametrize("seed", [1, 3, 7])
def test_pets_stay_out_of_walls_snapshots_round_trip_and_the_round_ends(seed):
    assert rules().run(CHECK + "return check(rules, ...values.round)", round=random_round(seed)) > 20


@pytest.mark.node
def test_the_same_holds_for_a_hundred_more():
    code = CHECK + "console.log(JSON.stringify(values.map((round) => check(rules, ...round))))"
    results = under_node(code, [random_round(seed) for seed in range(100)])
    assert [each for each in results if isinstance(each, str)] == []
    assert sum(results) > 10_000


@pytest.mark.node
def test_v8_and_quickjs_agree_and_the_state_is_all_integers():
    rounds = [random_round(seed) for seed in range(14)]
    code = "console.log(JSON.stringify(values.map((round) => JSON.stringify(rules.replay(...round)))))"
    states = under_node(code, rounds)
    assert states == [engine.replay(engine.CURRENT_RULES, setup, log).state for setup, log in rounds]
    assert not re.search(r"\d\.\d|null", "".join(states))


@pytest.mark.node
@pytest.mark.parametrize("teams", [[None] * 4, [0, 0, 1, 1]], ids=["alone", "teams"])
def test_no_slot_and_no_team_has_an_edge(teams):
    code = """console.log(JSON.stringify([...Array(240).keys()].flatMap((seed) => {
      const setup = {seed: Math.imul(seed, 2654435761), map: rules.MAPS[seed % 5], fighters: values};
      return rules.outcome(rules.replay(setup, [])).winners;
    })))"""
    wins = Counter(under_node(code, [pet(bot=3, team=team) for team in teams]))
    fair = wins.total() / 4
    assert [abs(wins[slot] - fair) < 3 * 7.75 for slot in range(4)] == [True] * 4  # three standard errors


def test_the_toughest_pets_cannot_outlast_the_zone():
    tough = pet("fountain", power=1, speed=1, defense=99, stamina=99)
    ticks = rules().run(
        """
        const state = rules.createState(values.setup);
        const hide = (fighter) => Object.assign(fighter, {x: 0, y: 0, lull: 0});
        for (; !state.over; rules.step(state, [])) state.fighters.forEach(hide);
        return state.tick;
        """,
        setup={"seed": 1, "fighters": [tough, tough]},
    )
    assert ticks < 90 * engine.TICK_RATE


@pytest.mark.parametrize("bytes_", ["new Uint8Array(3)", "new Uint8Array(size).fill(255)"])
def test_bytes_that_are_no_state_are_refused(bytes_):
    code = f"""
        const size = rules.encodeSnapshot(rules.createState(values.setup)).length;
        rules.decodeSnapshot({bytes_}, values.setup);
    """
    with pytest.raises(ScriptError, match="RangeError"):
        rules().run(code, setup={"seed": 1, "fighters": [pet(), pet()]})
