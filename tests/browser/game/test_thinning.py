"""A slow device goes without ornaments, and never without warnings."""

import re

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.support.browser import PHONE

DRAW = "([frames, ms]) => { for (let n = 0; n < frames; n++) draw(ms); }"
# Slot 1 winds up at the player, while slot 2 warns of a slam.
THREATEN = """() => {
    put(0, {x: 0, y: 0});
    put(1, {x: 1000, y: 0});
    put(2, {x: -2000, y: 0, charge: 100});
    run(8, [0, rules.BUTTONS.attack, rules.BUTTONS.special]);
}"""
WARNING_STYLES = """() => {
    for (const each of document.getAnimations()) each.cancel();
    return [...root.querySelectorAll(".fighter-reach, .marking, .marking *")].map((each) => {
        const style = getComputedStyle(each);
        return [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`);
    });
}"""
BLOW = """([target, attacker]) => {
    const {health, lost, blows} = state.fighters[target];
    put(target, {health: health - 9, lost: lost + 9, blows: blows + 1, blow: 0, blowBy: attacker});
    run(1);
    return texts(".pop [data-amount]");
}"""


@pytest.fixture
def page(fight):
    page = fight(**PHONE)
    page.evaluate("begin({moves: ['hook', 'hook', 'slam'], rarities: Array(3).fill('legendary')})")
    return page


@pytest.mark.parametrize(
    ("frames", "motes"),
    [
        pytest.param([[300, 1000 / 60]], 3, id="smooth"),
        pytest.param([[10, 80], [120, 1000 / 60], [10, 80]], 3, id="two hiccups"),
        pytest.param([[3, 60_000]], 3, id="a hidden tab"),
        pytest.param([[30, 50]], 0, id="slow"),
        pytest.param([[30, 50], [300, 1000 / 60]], 0, id="smooth because it thinned"),
    ],
)
def test_effects_thin_out_only_on_a_device_that_keeps_missing_frames(page, frames, motes):
    for stretch in frames:
        page.evaluate(DRAW, stretch)
    expect(page.locator(".fighter-motes svg:visible")).to_have_count(motes)


def test_a_slow_device_draws_every_warning_as_a_quick_one_does(page):
    page.evaluate(THREATEN)
    quick = page.evaluate(WARNING_STYLES)
    page.evaluate(DRAW, [30, 50])
    expect(page.locator("[data-battle]")).to_have_attribute("data-thin", "true")
    expect(page.locator(".fighter-reach:visible, .marking:visible")).to_have_count(2)
    assert page.evaluate(WARNING_STYLES) == quick


def test_a_slow_device_shows_numbers_for_the_players_own_fight_alone(page):
    page.evaluate(DRAW, [30, 50])
    assert page.evaluate(BLOW, [1, 2]) == []
    assert page.evaluate(BLOW, [1, 0]) == ["−9"]
    expect(page.locator(".pop-sparks:visible")).to_have_count(0)


def test_no_style_asks_what_the_battle_or_the_page_round_it_contains():
    """Chromium would ask again, and restyle the page, for every spark and number."""
    asks = re.compile(r"(html|body|main|:root|\.battle|\.battle-bar|\.battle-world)(?![\w-])[^\s,]*:has\(")
    sheets = list(settings.STATIC_DIR.rglob("*.css"))
    assert sheets
    assert [path.name for path in sheets if asks.search(path.read_text())] == []
