import pytest

from tests.arena.game.bout import ATTACK, DASH, GUARD, LEFT, RIGHT, UP, Bout, fighter


def plain_hit():
    return Bout().swing()[1]["lost"]


def test_an_attack_lands_only_after_its_wind_up():
    bout = Bout()
    assert bout.hold(bout.rules.WIND_UP_TICKS, ATTACK)[1]["lost"] == 0
    assert bout.hold(1)[1]["health"] == bout[1]["maxHealth"] - bout[0]["damage"] < bout[1]["maxHealth"]


def test_an_attack_reaches_only_so_far(rules):
    assert Bout(apart=rules.REACH).swing()[1]["lost"] > 0
    assert Bout(apart=rules.REACH + 2).swing()[1]["lost"] == 0


def test_an_attack_turns_to_the_nearest_foe_and_misses_whoever_is_behind():
    bout = Bout(*[fighter()] * 3).set(0, faceX=-14, faceY=0).set(2, x=-2000, y=0).swing()
    assert (bout[1]["lost"] > 0, bout[2]["lost"]) == (True, 0)


def test_one_swing_hits_everyone_in_its_arc():
    bout = Bout(*[fighter()] * 3).set(2, x=200, y=1000).swing()
    assert bout[1]["lost"] == bout[2]["lost"] > 0


def test_more_power_hits_harder_and_further():
    weak, strong = (Bout(fighter(power=power), fighter()).swing().hold(40)[1] for power in (10, 90))
    assert strong["lost"] > weak["lost"]
    assert strong["x"] > weak["x"] > 1500


def test_more_defense_takes_less_damage_and_knockback():
    soft, tough = (Bout(fighter(), fighter(defense=each)).swing().hold(40)[1] for each in (10, 90))
    assert tough["lost"] < soft["lost"]
    assert tough["x"] < soft["x"]


@pytest.mark.parametrize(("stat", "seat", "sign"), [("power", 0, 1), ("defense", 1, -1)])
def test_even_five_points_of_a_stat_change_the_damage_over_many_blows(rules, stat, seat, sign):
    def total(level):
        fighters = [fighter(), fighter()]
        fighters[seat] = fighter(**{stat: level})
        return rules.run(
            """
            let lost = 0;
            for (let seed = 0; seed < 200; seed++) {
              const state = rules.createState({seed, fighters: values.fighters});
              state.tick = rules.COUNTDOWN_TICKS;
              Object.assign(state.fighters[0], {x: 0, y: 0, action: rules.WINDING_UP, timer: 1});
              Object.assign(state.fighters[1], {x: 1000, y: 0});
              rules.step(state, []);
              lost += state.fighters[1].lost;
            }
            return lost;
            """,
            fighters=fighters,
        )

    assert sign * total(50) < sign * total(55) < sign * total(60)


def test_more_stamina_gives_more_health_and_energy():
    bout = Bout(fighter(stamina=80), fighter())
    assert bout[0]["health"] > bout[1]["health"]
    assert bout[0]["energy"] > bout[1]["energy"]


def test_a_held_attack_repeats_and_sooner_with_more_speed():
    slow, fast = (Bout(fighter(speed=each), fighter()).hold(600, ATTACK | RIGHT)[1] for each in (10, 90))
    assert fast["lost"] > slow["lost"] > 3 * plain_hit()


def test_a_tap_just_before_the_cooldown_ends_is_kept_and_an_early_one_is_not():
    bout = Bout().set(0, cooldown=10).hold(1, ATTACK).hold(12)
    assert bout[0]["action"] == bout.rules.WINDING_UP
    bout = Bout().set(0, cooldown=30).hold(1, ATTACK).hold(32)
    assert bout[0]["action"] == bout.rules.FREE


@pytest.mark.parametrize(("ticks_later", "trades"), [(0, True), (5, True), (10, False)])
def test_a_hit_interrupts_a_wind_up_unless_that_is_nearly_done(ticks_later, trades):
    bout = Bout(apart=940).set(0, x=2700).set(1, x=3640).hold(ticks_later, ATTACK).hold(20, ATTACK, ATTACK)
    assert bout[1]["lost"] > 0
    assert (bout.hold(10)[0]["lost"] > 0) is trades


def test_a_guard_blunts_an_attack_and_dazes_the_attacker():
    bout = Bout().swing(GUARD)
    assert 0 < bout[1]["lost"] < plain_hit() / 3
    assert (bout[0]["action"], bout[1]["action"]) == (bout.rules.DAZED, bout.rules.GUARDING)


def test_there_is_time_to_answer_a_blocked_attack_with_a_counter():
    bout = Bout().swing(GUARD).hold(20, 0, GUARD).hold(20, 0, ATTACK)
    assert (bout[0]["blow"], bout[0]["blowBy"]) == (bout.rules.COUNTER, 1)


def test_a_dazed_fighter_takes_half_as_much_again(rules):
    bout = Bout().set(1, action=rules.DAZED, timer=40).swing()
    assert bout[1]["lost"] == pytest.approx(1.5 * plain_hit(), abs=1)


def test_a_guard_drains_energy_and_breaks_when_that_is_gone():
    bout = Bout().hold(60, GUARD)
    assert bout[0]["energy"] < bout[0]["maxEnergy"]
    assert bout[0]["action"] == bout.rules.GUARDING
    assert bout.hold(125, GUARD)[0]["action"] == bout.rules.DAZED


def test_a_blow_that_empties_a_guard_breaks_it():
    bout = Bout().set(1, energy=200).swing(GUARD)
    assert (bout[1]["action"], bout[1]["blow"]) == (bout.rules.DAZED, bout.rules.BROKEN)


@pytest.mark.parametrize(("inputs", "guard"), [((DASH | RIGHT, GUARD), 1), ((GUARD, DASH | LEFT), 0)])
def test_a_dash_breaks_a_guard(inputs, guard):
    bout = Bout().hold(6, *inputs)
    assert (bout[guard]["action"], bout[guard]["blowBy"]) == (bout.rules.DAZED, 1 - guard)


def test_a_dash_dodges_an_attack():
    bout = Bout().hold(17, ATTACK).hold(2, 0, DASH | UP)
    assert (bout[1]["lost"], bout[1]["blow"]) == (0, bout.rules.DODGED)


def test_an_attack_catches_a_dash_as_it_lands():
    bout = Bout(apart=3200).hold(3, ATTACK).hold(16, 0, DASH | LEFT)
    assert bout[1]["blow"] == bout.rules.COUNTER
    assert bout[1]["lost"] > 0
