"""What the rules promise to whoever sends a round over a network."""

import random

import pytest

from arena.quickjs import ScriptError
from tests.arena.game.bout import ATTACK, FORFEIT, RIGHT, STATS, Bout, fighter, random_round

EVERY_TICK = """
const {setup, log} = values, state = rules.createState(setup), inputs = [];
let next = 0;
const advance = () => {
  for (; log[next]?.[0] <= state.tick; next++) inputs[log[next][1]] = log[next][2];
  rules.step(state, inputs);
};
"""


@pytest.mark.parametrize("seed", range(7))
def test_a_snapshot_gives_back_the_whole_state(rules, seed):
    setup, log = random_round(seed)
    checked, wrong = rules.run(
        EVERY_TICK
        + """
        let checked = 0;
        while (!state.over) {
          advance();
          if (state.tick % 11 && !state.over) continue;
          const copy = rules.decodeSnapshot(rules.encodeSnapshot(state), setup);
          if (JSON.stringify(copy) !== JSON.stringify(state)) return [checked, {state, copy}];
          checked++;
        }
        return [checked, null];
        """,
        setup=setup,
        log=log,
    )
    assert wrong is None
    assert checked > 20


def test_a_snapshot_holds_the_knockback_of_seven_blows_at_once(rules):
    fighters = [fighter(**dict.fromkeys(STATS, 99) | {"defense": 1})] * 8
    bout = Bout(*fighters).set(0, x=0, y=0)
    for seat in range(1, 8):
        bout.set(seat, x=-1300, y=0, faceX=14, faceY=0, action=rules.WINDING_UP, timer=1)
    assert bout.hold(1)[0]["blows"] == 7
    copy = bout.rules.run(
        "return rules.decodeSnapshot(rules.encodeSnapshot(state), values.setup)",
        setup={"seed": 1, "fighters": fighters},
    )
    assert copy == bout.state


def test_a_snapshot_of_eight_fits_160_bytes_and_another_length_is_refused():
    bout = Bout(*[fighter()] * 8)
    assert bout.rules.run("return rules.encodeSnapshot(state).length") <= 160
    with pytest.raises(ScriptError, match="has 45 bytes, not 159"):
        bout.rules.run(
            "rules.decodeSnapshot(rules.encodeSnapshot(state), {seed: 1, fighters: values.two})",
            two=[fighter()] * 2,
        )


@pytest.mark.parametrize("seed", range(4))
def test_predict_matches_step_when_nobody_interferes(rules, seed):
    dice = random.Random(seed)
    inputs = [bits for _ in range(60) for bits in [dice.randrange(FORFEIT)] * dice.randint(1, 30)]
    stepped, predicted = rules.run(
        """
        const real = rules.createState(values.setup);
        real.fighters[0].action = rules.OUT; // Out of the way, but with its health, so that the round goes on.
        const guess = rules.decodeSnapshot(rules.encodeSnapshot(real), values.setup);
        const trails = [[], []];
        for (const bits of values.inputs) {
          rules.step(real, [0, bits]);
          rules.predict(guess, 1, bits);
          trails[0].push({...real.fighters[1], tick: real.tick});
          trails[1].push({...guess.fighters[1], tick: guess.tick});
        }
        return trails;
        """,
        setup={"seed": seed, "fighters": [fighter(), fighter()]},
        inputs=inputs,
    )
    assert predicted == stepped
    assert {each["action"] for each in stepped} >= {rules.WINDING_UP, rules.DASHING, rules.GUARDING}


def test_predict_touches_nobody_else():
    bout = Bout(fighter(), fighter(3))
    foe = bout[1]
    bout.rules.run(f"for (let n = 0; n < 20; n++) rules.predict(state, 0, {ATTACK | RIGHT})")
    assert bout[0]["action"] == bout.rules.STRIKING
    assert bout[1] == foe


@pytest.mark.parametrize("gap", [1, 3, 30])
def test_events_account_for_all_health_however_many_states_are_skipped(rules, gap):
    setup = {"seed": 4, "fighters": [fighter(3)] * 4}
    state, events = rules.run(
        EVERY_TICK
        + """
        const found = [];
        while (!state.over) {
          const before = {fighters: state.fighters.map((each) => ({...each}))};
          for (let n = 0; n < values.gap; n++) advance();
          found.push(...rules.events(before, state));
        }
        return [state, found];
        """,
        setup=setup,
        log=[],
        gap=gap,
    )
    assert {"blow", "heal", "out"} <= {event["type"] for event in events}
    for seat, each in enumerate(state["fighters"]):
        own = [event for event in events if event["seat"] == seat]
        change = sum(event["amount"] * (1 if event["type"] == "heal" else -1) for event in own)
        assert each["maxHealth"] + change == each["health"]
        assert each["knockouts"] == sum(event["type"] == "out" and event["by"] == seat for event in events)


def test_a_round_stopped_half_way_and_sent_as_a_snapshot_ends_the_same(rules):
    whole, resumed = rules.run(
        """
        const state = rules.decodeSnapshot(rules.encodeSnapshot(rules.replay(values.setup, [], 900)), values.setup);
        if (state.tick !== 900) throw new Error(`stopped at ${state.tick}`);
        while (!state.over) rules.step(state, []);
        return [rules.replay(values.setup, []), state];
        """,
        setup={"seed": 9, "fighters": [fighter(1), fighter(2), fighter(3)]},
    )
    assert resumed == whole
