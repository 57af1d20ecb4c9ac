"""What keeps a crowded fight readable. Each test draws its own frames, on its own clock."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE

BOXES = "(pattern) => labels.filter(({text}) => text.match(pattern))"
NAMES = "^(YOU|player)"
BEGIN = """() => {
    begin();
    window.hurt = (slot, amount) => {
        state.fighters[slot].lost += amount;
        state.fighters[slot].health -= amount;
        draw();
    };
}"""


@pytest.fixture
def page(fight):
    page = fight(**PHONE, reduced_motion="reduce")
    page.evaluate(BEGIN)
    return page


def overlap(one, other):
    return all(
        one[low] < other[high] and other[low] < one[high]
        for low, high in (("left", "right"), ("top", "bottom"))
    )


def middle(box):
    return (box["left"] + box["right"]) / 2


def test_the_tags_of_pets_that_stand_together_do_not_cover_each_other(page):
    page.evaluate("[0, 1, 2].forEach((slot) => put(slot, {x: 400 * slot, y: -60 * slot})), wait(1000)")
    tags = page.evaluate(BOXES, NAMES)
    assert len(tags) == 3
    assert not any(overlap(*pair) for pair in combinations(tags, 2))
    page.evaluate("[0, 1, 2].forEach((slot) => put(slot, {x: 4000 * (slot - 1), y: 0})), wait(1000)")
    assert len({round(tag["bottom"]) for tag in page.evaluate(BOXES, NAMES)}) == 1


def test_nothing_hides_your_own_pet_or_its_tag(page):
    page.evaluate("put(0, {x: 0, y: 0}), put(2, {x: 0, y: 900})")
    in_the_way = []
    for y in range(1000, 3500, 250):
        page.evaluate("(y) => (put(1, {x: 0, y}), wait(400))", y)
        [name] = page.evaluate(BOXES, "player1")
        if overlap(
            name, page.locator("[data-own] .sprite").evaluate("(pet) => pet.getBoundingClientRect().toJSON()")
        ):
            in_the_way.append(name["opacity"])
    assert in_the_way
    assert max(in_the_way) < 0.5
    assert page.evaluate("put(1, {blows: 1, blow: 0, blowBy: 0}), hurt(1, 20), words()")[-2:] == [
        "−20",
        "YOU",
    ]
    expect(page.locator("[data-slot='2']")).to_have_css("opacity", "0.6")


def test_a_foes_warning_is_outlined_over_the_pets(page):
    page.evaluate("begin(), put(1, {x: 0, y: 0, charge: 100}), run(8, [0, rules.BUTTONS.special])")
    assert page.evaluate("""() => {
        const {radius} = rules.scene(state).shapes[0];
        return [0, 30, 60].some((more) => pixel(1, {x: radius + more, y: 0})[3] > 60);
    }""")


def test_numbers_stay_with_a_pet_that_is_thrown_and_do_not_cover_each_other(page):
    page.evaluate("put(0, {x: -2000, y: 0}), hurt(0, 20), hurt(0, 30), put(0, {x: 2000}), draw()")
    newer, older = page.evaluate(BOXES, "^−")
    pet = page.locator("[data-slot='0'] .sprite").bounding_box()
    assert middle(older) == middle(newer) == pytest.approx(pet["x"] + pet["width"] / 2, abs=1)
    assert older["bottom"] <= newer["top"] + 3


def test_a_pet_at_the_rim_and_its_number_stay_on_a_phones_screen(page):
    page.emulate_media(reduced_motion="no-preference")
    page.wait_for_function("!matchMedia('(prefers-reduced-motion: reduce)').matches")
    page.evaluate("""() => {
        [0, 1, 2].forEach((slot) => put(slot, {x: 900 * slot - state.radius, y: 0}));
        wait(4000);
        hurt(0, 100);
        wait(200);
    }""")
    [number] = page.evaluate(BOXES, "^−")
    assert number["left"] >= -1
    assert page.locator("[data-slot='0'] .sprite").bounding_box()["x"] >= 0


def test_a_flurry_of_blows_shows_only_its_newest_numbers(page):
    assert page.evaluate("[11, 12, 13, 14].forEach((amount) => hurt(0, amount)), numbers()") == ["−14", "−13"]


def test_a_fireball_and_a_hook_warn_in_different_ways(page):
    assert page.evaluate("""() => ["fireball", "hook"].map((move) => {
        begin({moves: [move, move]});
        put(1, {charge: 100});
        run(8, [0, rules.BUTTONS.special]);
        return ["fireball", "hook"].filter((each) => layers.includes(MOVE_LOOKS[each].warnings.aim.upright[0]));
    })""") == [["fireball"], ["hook"]]
