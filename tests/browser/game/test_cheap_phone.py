"""What keeps a fight light enough for a cheap phone."""

import io
import re

import pytest
from django.conf import settings
from PIL import Image

from harness.waiting import wait_for
from tests.support.browser import PHONE

DRAW = "([frames, ms]) => { for (let n = 0; n < frames; n++) draw(ms); }"


@pytest.mark.parametrize(
    ("frames", "ratio"),
    [
        pytest.param([[100, 1000 / 60]], 2, id="smooth"),
        pytest.param([[10, 80], [60, 1000 / 60], [10, 80]], 2, id="two hiccups"),
        pytest.param([[3, 60_000]], 2, id="a hidden tab"),
        pytest.param([[30, 50]], 1, id="slow"),
        pytest.param([[30, 50], [100, 1000 / 60]], 1, id="smooth because it has fewer pixels"),
    ],
)
def test_a_device_that_keeps_missing_frames_gets_fewer_pixels_and_every_effect(fight, frames, ratio):
    page = fight(**PHONE | {"device_scale_factor": 3})
    layers = page.evaluate("begin({rarities: Array(3).fill('legendary')}), layers.length")
    for stretch in frames:
        page.evaluate(DRAW, stretch)
    assert page.evaluate("[canvases[0].width / innerWidth, layers.length]") == [ratio, layers]


def test_a_fight_adds_no_element_as_it_goes_on_and_a_fighter_is_two(fight):
    before, after, fighter = fight().evaluate("""() => {
        begin({moves: rules.MOVES, rarities: Array(8).fill("legendary")});
        const count = (selector) => root.querySelectorAll(`${selector}, ${selector} *`).length;
        const before = count("[data-world]");
        cast.forEach((_, slot) => put(slot, {charge: 100}));
        run(50, Array(8).fill(rules.BUTTONS.special));
        return [before, count("[data-world]"), count("[data-slot='1']")];
    }""")
    assert (after, fighter) == (before, 2)


def test_the_worker_paints_each_round_that_a_page_shows(fight):
    page = fight(in_worker=True, reduced_motion="reduce")

    def is_warned():
        page.evaluate("draw()")
        colours = Image.open(io.BytesIO(page.screenshot())).convert("RGB").getcolors(2**24)
        return sum(count for count, (red, green, blue) in colours if red > max(green, blue) + 60) > 4000

    for _ in range(2):
        page.evaluate("begin({moves: ['fountain', 'fountain']})")
        wait_for(lambda: not is_warned(), "a clear floor")
        page.evaluate("put(1, {x: 900, y: -300, charge: 100}), run(14, [0, rules.BUTTONS.special])")
        wait_for(is_warned, "the warning")
    assert len(page.workers) == 1


def test_no_style_asks_what_the_battle_or_the_page_round_it_contains():
    """Chromium would ask again, and restyle the page, for every spark and number."""
    asks = re.compile(r"(html|body|main|:root|\.battle|\.battle-bar|\.battle-world)(?![\w-])[^\s,]*:has\(")
    sheets = list(settings.STATIC_DIR.rglob("*.css"))
    assert sheets
    assert [path.name for path in sheets if asks.search(path.read_text())] == []
