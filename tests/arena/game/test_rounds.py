import math

import pytest

from tests.arena.game.bout import ATTACK, FORFEIT, LEFT, RIGHT, STATS, UP, Bout, fighter, random_round


def test_the_last_pet_standing_wins():
    bout = Bout().set(1, health=3).swing()
    tick = bout.state["tick"]
    assert bout.state["over"]
    assert bout.outcome == {
        "winner": 0,
        "ticks": tick,
        "fighters": [
            {"place": 1, "damage": 3, "knockouts": 1, "outTick": None},
            {"place": 2, "damage": 0, "knockouts": 0, "outTick": tick},
        ],
    }


def test_a_finished_round_stays_as_it_ended():
    bout = Bout().set(1, health=1).swing()
    ended = bout.state
    assert bout.hold(10, RIGHT, FORFEIT).state == ended


def test_the_last_two_falling_together_is_a_draw():
    outcome = Bout().set(0, health=1).set(1, health=1).swing(ATTACK).outcome
    assert outcome["winner"] is None
    assert [(each["place"], each["knockouts"]) for each in outcome["fighters"]] == [(1, 1), (1, 1)]


def test_a_forfeit_is_out_at_once_even_in_the_countdown_and_is_nobodys_knockout(rules):
    setup = {"seed": 1, "fighters": [fighter()] * 3}
    log = [[5, 0, FORFEIT], [5, 0, FORFEIT], [9, 2, FORFEIT]]
    outcome = rules.run("return rules.outcome(rules.replay(values.setup, values.log))", setup=setup, log=log)
    assert outcome["winner"] == 1
    assert [(each["place"], each["outTick"]) for each in outcome["fighters"]] == [(3, 6), (1, None), (2, 10)]
    assert Bout().swing().hold(1, 0, FORFEIT).outcome["fighters"][0]["knockouts"] == 0


def test_a_fighter_who_is_out_can_neither_act_nor_be_hit():
    bout = Bout(*[fighter()] * 3).set(2, x=0, y=3000).hold(1, 0, FORFEIT).swing(ATTACK | LEFT)
    assert (bout[0]["lost"], bout[0]["damage"], bout[1]["x"]) == (0, 0, 600)


def test_the_zone_burns_only_those_outside_it(rules):
    bout = Bout().set(0, x=0).set(1, x=3600).set_round(tick=rules.ZONE_STARTS - 100).hold(100)
    assert bout[1]["lost"] == 0
    bout.set_round(tick=(rules.ZONE_STARTS + rules.ZONE_CLOSED) // 2).hold(60)
    assert (bout[0]["lost"], bout[1]["lost"] > 0) == (0, True)


def test_the_zone_ends_a_round_of_the_toughest_pets_standing_at_its_centre(rules):
    bout = Bout(*[fighter(**dict.fromkeys(STATS, 99))] * 2, apart=0).hold(rules.MAX_TICKS)
    assert [each["health"] for each in bout.state["fighters"]] == [0, 0]
    assert bout.outcome["ticks"] < rules.MAX_TICKS <= 120 * rules.TICK_RATE


def test_a_heart_appears_inside_the_ring():
    state = Bout().hold(600).state
    assert state["pickup"]["wait"] == 0
    assert 0 < math.hypot(state["pickup"]["x"], state["pickup"]["y"]) < state["radius"]


@pytest.mark.parametrize(("missing", "healed"), [(100, 30), (5, 5), (0, 0)])
def test_a_heart_heals_up_to_full_and_waits_for_someone_who_needs_it(missing, healed):
    bout = Bout().set_round(pickup={"x": -600, "y": 0, "wait": 0})
    health = bout[0]["maxHealth"] - missing
    assert bout.set(0, health=health).hold(2)[0]["health"] == health + healed
    assert (bout.state["pickup"]["wait"] > 0) is (healed > 0)


@pytest.mark.parametrize("count", range(2, 9))
def test_fighters_start_evenly_round_the_ring_in_places_dealt_by_the_seed(rules, count):
    deals = rules.run(
        "return [...Array(60).keys()].map((seed) => rules.createState({seed, fighters: values.all}).fighters)",
        all=[fighter()] * count,
    )
    places = [(each["x"], each["y"]) for each in deals[0]]
    gaps = [min(math.dist(one, other) for other in places if other != one) for one in places]
    assert max(gaps) < 1.01 * min(gaps)
    assert {(deal[0]["x"], deal[0]["y"]) for deal in deals} == set(places)


@pytest.mark.parametrize("seed", range(5))
def test_two_equal_fighters_who_mirror_each_other_always_draw(rules, seed):
    _, mashing = random_round(seed)
    log = []
    for tick, _, bits in mashing:
        bits &= ~FORFEIT
        opposite = bits & ~15 | (bits & (UP | LEFT)) << 1 | (bits >> 1) & (UP | LEFT)
        log += [[tick, 0, bits], [tick, 1, opposite]]
    one, other = rules.run(
        """
        const state = rules.createState(values.setup), inputs = [0, 0], log = values.log;
        for (let next = 0; !state.over; rules.step(state, inputs)) {
          state.pickup.wait = 9; // The heart alone is off centre.
          for (; log[next]?.[0] <= state.tick; next++) inputs[log[next][1]] = log[next][2];
        }
        return state.fighters;
        """,
        setup={"seed": seed, "fighters": [fighter(), fighter()]},
        log=log,
    )
    assert (one["x"], one["y"], one["damage"]) == (-other["x"], -other["y"], other["damage"])
    assert one["outTick"] == other["outTick"] > 0
