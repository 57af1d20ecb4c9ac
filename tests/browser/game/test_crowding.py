"""What keeps a crowded fight readable. Each test draws its own frames, on its own clock."""

from itertools import combinations

import pytest

from tests.support.browser import PHONE

BOXES = """(selector) => [...root.querySelectorAll(selector)].map((each) => each.getBoundingClientRect().toJSON())"""
# Numbers leave by the real clock, so it is stopped. The observer of the tags' sizes reports after a real frame.
BEGIN = """async () => {
    window.setTimeout = () => 0;
    begin();
    for (let n = 0; n < 2; n++) await new Promise(requestAnimationFrame);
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
    return box["x"] + box["width"] / 2


def test_the_tags_of_pets_that_stand_together_do_not_cover_each_other(page):
    page.evaluate("[0, 1, 2].forEach((slot) => put(slot, {x: 400 * slot, y: -60 * slot})), wait(1000)")
    tags = page.evaluate(BOXES, ".fighter-tag")
    assert not any(overlap(*pair) for pair in combinations(tags, 2))
    page.evaluate("[0, 1, 2].forEach((slot) => put(slot, {x: 4000 * (slot - 1), y: 0})), wait(1000)")
    assert len({round(tag["bottom"]) for tag in page.evaluate(BOXES, ".fighter-tag")}) == 1


def test_numbers_stay_with_a_pet_that_is_thrown_and_do_not_cover_each_other(page):
    page.evaluate("put(0, {x: -2000, y: 0}), hurt(0, 20), hurt(0, 30), put(0, {x: 2000}), draw()")
    older, newer = page.evaluate(BOXES, ".pop [data-amount]")
    [pet] = page.evaluate(BOXES, "[data-slot='0'] .fighter-body")
    assert middle(older) == middle(newer) == pytest.approx(middle(pet), abs=1)
    assert older["bottom"] <= newer["top"]


def test_a_pet_at_the_rim_and_its_number_stay_on_a_phones_screen(page):
    page.emulate_media(reduced_motion="no-preference")
    page.wait_for_function("!matchMedia('(prefers-reduced-motion: reduce)').matches")
    page.evaluate("""() => {
        [0, 1, 2].forEach((slot) => put(slot, {x: 900 * slot - state.radius, y: 0}));
        wait(4000);
        hurt(0, 100);
        for (const each of document.getAnimations()) each.cancel();
    }""")
    boxes = page.evaluate(BOXES, "[data-slot='0'] .fighter-body, .pop-text")
    assert [box["left"] >= 0 for box in boxes] == [True, True]


def test_a_flurry_of_blows_shows_only_its_newest_numbers(page):
    page.evaluate("[11, 12, 13, 14].forEach((amount) => hurt(0, amount))")
    assert page.locator(".pop [data-amount]:visible").all_inner_texts() == ["−13", "−14"]


def test_a_fireball_and_a_hook_warn_in_different_ways(page):
    drawings = page.evaluate("""() => ["fireball", "hook"].map((move) => {
        begin({moves: [move, move]});
        put(1, {charge: 100});
        run(8, [0, rules.BUTTONS.special]);
        return root.querySelector("[data-warning] .prop-figure svg").innerHTML;
    })""")
    assert len(set(drawings)) == 2
