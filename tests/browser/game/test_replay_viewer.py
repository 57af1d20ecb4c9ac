import json

import pytest
from playwright.sync_api import expect

from arena import engine
from tests.arena.game.bout import FORFEIT, random_round

SETUP, MASHING = random_round(1)
SETUP["fighters"][0]["bot"] = 0
LOG = [entry for entry in MASHING if entry[2] != FORFEIT]


@pytest.fixture
def page(render):
    cast = [{"handle": f"player{seat}", "pet": "Ant", "sheet": None, "bot": 0} for seat in range(3)]
    replay = {"rules": 1, "setup": SETUP, "cast": cast, "log": LOG, "points": [7, 7, 7]}
    page = render("arena/replay.html", {"replay": replay, "best": {"name": "player0", "pet": None}})
    page.locator("[data-battle][data-phase]").wait_for()
    return page


def drawn(page):
    return page.evaluate("""async () => {
        await new Promise(requestAnimationFrame);
        const fighters = [...document.querySelectorAll("[data-slot]")];
        return fighters.map(({dataset}) => [+dataset.x, +dataset.y, +dataset.health]);
    }""")


def test_a_version_1_replay_ends_as_the_referee_says(page):
    outcome = engine.replay(1, SETUP, LOG)
    page.get_by_label("Speed").select_option("4")
    page.get_by_label("Position").fill(str(outcome.ticks - 200))
    expect(page.locator("[data-recap-title]")).to_have_text(f"player{outcome.winner} wins")
    expect(page.locator("[data-battle]")).to_have_attribute("data-slow-motion", "done")
    expect(page.locator("[data-points]").first).to_have_text("+7")
    assert drawn(page) == [
        [each["x"], each["y"], each["health"]] for each in json.loads(outcome.state)["fighters"]
    ]
    page.get_by_role("button", name="Watch again").click()
    expect(page.locator("[data-recap]")).to_be_hidden()
    expect(page.get_by_role("button", name="Pause")).to_be_visible()


def test_a_paused_replay_seeks_both_ways_and_plays_on(page):
    position = page.get_by_label("Position")
    page.get_by_role("button", name="Pause").click()
    position.fill("600")
    early = drawn(page)
    page.keyboard.press("ArrowRight")
    expect(position).to_have_value("900")
    assert drawn(page) != early
    page.keyboard.press("ArrowLeft")
    assert drawn(page) == early
    page.keyboard.press("Space")
    expect(position).not_to_have_value("600")
