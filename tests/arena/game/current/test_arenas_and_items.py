import math

import pytest

from tests.arena.game.bout import DASH, GUARD, RIGHT
from tests.arena.game.current.fight import MAPS, Fight, pet, rules


def beside_a_fixture(arena, gap):
    """Slot 1 stands this far to the left of the first fixture, and slot 0 to the left of it."""
    fight = Fight(map=arena)
    fixture = fight.state["fixtures"][0]
    x = fixture["x"] - fixture["radius"] - gap
    return fight.set(1, x=x, y=fixture["y"]).set(0, x=x - 1200, y=fixture["y"])


def test_the_arenas_are_these_and_the_first_is_bare():
    assert rules().MAPS == MAPS
    assert Fight().scene["shapes"] == []


@pytest.mark.parametrize("arena", ["ruins", "crater", "rink"])
def test_knocking_a_foe_into_a_hazard_hurts_it_and_counts_as_your_doing(arena):
    fight = beside_a_fixture(arena, 800).swing().hold(25)
    assert (fight.seen(1)["wounds"]["last"], fight.seen(1)["wounds"]["by"]) == ("hazard", 0)
    assert (fight[0]["damage"], fight.seen(0)["feats"]["slams"]) == (fight.lost(1), 1)


def test_walking_into_a_pillar_is_harmless_and_into_lava_is_not():
    lost = [beside_a_fixture(arena, 600).hold(30, 0, RIGHT).lost(1) for arena in ("ruins", "crater")]
    assert (lost[0], lost[1] > 0) == (0, True)


def test_a_dash_leaps_lava():
    fight = beside_a_fixture("crater", 50).hold(19, 0, DASH | RIGHT)
    assert (fight.lost(1), fight[1]["x"] > fight.state["fixtures"][0]["x"]) == (0, True)


def test_a_pet_slides_on_after_it_stops_walking_on_ice():
    def slide(arena):
        fight = Fight(map=arena).set(1, y=3000).hold(30, RIGHT)
        before = fight[0]["x"]
        return fight.hold(30)[0]["x"] - before

    assert (slide("ring"), slide("rink") > 300) == (0, True)


def test_a_saw_comes_round_to_a_pet_that_stands_on_its_track():
    fight = Fight(map="sawmill")
    fight.set(1, x=fight.state["radius"] // 2).hold(280)
    assert (fight.seen(1)["wounds"]["last"], fight.lost(0)) == ("hazard", 0)


@pytest.mark.parametrize("arena", MAPS)
@pytest.mark.parametrize("count", [2, 5, 8])
def test_every_arena_leaves_room_to_start_and_to_pass(arena, count):
    state = rules().run(
        "return rules.createState(values.setup)", setup={"seed": 3, "map": arena, "fighters": [pet()] * count}
    )
    for fixture in state["fixtures"]:
        out = math.hypot(fixture["x"], fixture["y"])
        assert min(out, state["radius"] - out) - fixture["radius"] > 1000
        for pet_ in state["fighters"]:
            assert math.hypot(pet_["x"], pet_["y"]) - out - fixture["radius"] > 460


def test_an_item_is_announced_and_cannot_be_taken_until_it_lands():
    fight = Fight().hold(280)
    (item,) = fight.scene["items"]
    fight.set(0, x=item["x"], y=item["y"]).set(1, x=-item["x"], y=3500).hold(100)
    assert 0 < fight.scene["items"][0]["falling"] < item["falling"]
    assert fight.hold(45).seen(0)["feats"]["pickups"] == 1


def test_a_heart_heals_and_a_battery_charges():
    assert Fight().set(0, health=100).give("heart")[0]["health"] == 135
    assert Fight().give("battery").seen(0)["canSpecial"]


def test_a_hammer_goes_through_a_guard():
    assert Fight().give("hammer").swing(GUARD).seen(1)["wounds"]["last"] == "break"


def test_boots_are_faster_and_wear_off():
    plain, booted = (each.set(1, y=3000).hold(20, RIGHT) for each in (Fight().hold(1), Fight().give("boots")))
    assert booted[0]["x"] > plain[0]["x"] + 300
    assert booted.set(0, itemFor=1).hold(1).seen(0)["item"] is None


def test_a_bubble_stops_a_blow():
    fight = Fight().give("bubble").hold(31, 0, 16)
    assert (fight.lost(0), fight.seen(0)["wounds"]["last"]) == (0, "absorb")
