import pytest

from tests.arena.game.bout import ATTACK, DASH, DOWN, GUARD, LEFT, RIGHT, UP
from tests.arena.game.current.fight import SPECIAL, SWING_LANDS_IN, Fight, pet


def test_a_person_who_sees_a_wind_up_440_ms_late_still_blocks_it_and_punishes():
    fight = Fight().hold(1, ATTACK).hold(26).hold(6, 0, GUARD)
    assert (fight.seen(1)["wounds"]["last"], fight.seen(0)["pose"]) == ("block", "dazed")
    fight.hold(24).hold(15, 0, ATTACK)
    assert fight.seen(0)["wounds"]["last"] == "counter"
    assert fight.lost(0) > 2 * fight.lost(1)


def test_a_held_guard_runs_out_and_stays_down_for_a_while():
    fight = Fight().hold(110, 0, GUARD)
    assert (fight.seen(1)["pose"], fight.seen(1)["canGuard"]) == ("free", False)
    assert fight.swing(GUARD).seen(1)["wounds"]["last"] == "hit"


def test_a_guard_turns_a_wind_up_into_a_feint():
    fight = Fight().hold(10, ATTACK).hold(1, GUARD).hold(SWING_LANDS_IN)
    assert fight.lost(1) == 0


def test_a_dash_smashes_a_guard_and_a_dash_dodges_a_blow():
    assert Fight().hold(5, DASH | RIGHT, GUARD).seen(1)["wounds"]["last"] == "break"
    fight = Fight().hold(1, ATTACK).hold(SWING_LANDS_IN - 3).hold(4, 0, DASH | LEFT)
    assert (fight.seen(1)["wounds"]["last"], fight.lost(1)) == ("dodge", 0)


def test_the_lunge_catches_a_pet_that_walks_away():
    assert Fight().hold(SWING_LANDS_IN + 1, ATTACK | RIGHT, RIGHT).lost(1) > 0


@pytest.mark.parametrize(("held", "victim"), [(UP, 1), (DOWN, 2)])
def test_the_held_direction_picks_between_foes(held, victim):
    fight = Fight(pet(), pet(), pet()).set(0, x=0).set(1, x=0, y=-1300).set(2, x=0, y=1300)
    fight.hold(SWING_LANDS_IN + 1, ATTACK | held)
    assert [slot for slot in (1, 2) if fight.lost(slot)] == [victim]


def test_the_signature_move_charges_by_fighting_and_not_by_waiting():
    fight = Fight().hold(200)
    assert fight.seen(0)["charge"] == 0.5
    assert fight.hold(1, SPECIAL).seen(0)["pose"] == "free"
    fight.swing()
    assert fight.seen(0)["charge"] > fight.seen(1)["charge"] > 0.5


def test_a_pet_that_avoids_the_fight_is_warned_and_then_fades_while_its_chaser_does_not():
    fight = Fight().hold(360)
    warnings = []
    for _ in range(8):
        warnings.append(
            fight.set(0, x=-2000).set(1, x=2000).hold(30, RIGHT).hold(30, RIGHT).seen(1)["fading"]
        )
        fight.set(0, x=-2000)
    assert list(dict.fromkeys(warnings)) == [None, "soon", "now"]
    assert (fight.lost(0), fight.lost(1) > 0) == (0, True)
    assert fight.set(0, x=0).set(1, x=1200).hold(SWING_LANDS_IN + 1, 0, ATTACK).seen(1)["fading"] is None


def test_a_knockout_leaves_a_star_that_heals_and_adds_damage():
    fight = Fight(pet(), pet(), pet()).set(0, health=100).set(1, health=1).swing()
    assert [item["kind"] for item in fight.scene["items"]] == ["star"]
    fight.set(0, x=fight[1]["x"]).hold(25)
    assert (fight.seen(0)["stars"], fight.seen(0)["health"] > 100, fight.scene["items"]) == (1, True, [])
    assert Fight().set(0, stars=3).swing().lost(1) > Fight().swing().lost(1)
