import json

import pytest
from playwright.sync_api import expect

from arena import engine
from tests.arena.game.bout import FORFEIT, random_round
from tests.support.fighting import SMALL

SETUP, MASHING = random_round(1)
SETUP["fighters"][0]["bot"] = 0
LOG = [entry for entry in MASHING if entry[2] != FORFEIT]
STATS = {"power": 50, "speed": 50, "defense": 50, "stamina": 50}
HARD_BOTS = [{"stats": STATS, "bot": 3, "move": move} for move in ("slam", "hook", "ram", "fireball")]


def open_replay(render, rules, setup, log):
    slots = range(len(setup["fighters"]))
    cast = [{"handle": f"player{slot}", "pet": "Ant", "sheet": None, "bot": 0} for slot in slots]
    replay = {"rules": rules, "setup": setup, "cast": cast, "log": log, "points": [7 for _ in slots]}
    replay["outcome"] = {"winners": engine.replay(rules, setup, log).winners}
    page = render("arena/replay.html", {"replay": replay}, **SMALL | {"reduced_motion": "no-preference"})
    page.locator("[data-battle][data-phase]").wait_for()
    return page


@pytest.fixture
def page(render):
    return open_replay(render, 1, SETUP, LOG)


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


@pytest.mark.parametrize("rules", [1, 2])
def test_each_knockout_is_marked_and_can_be_jumped_to(render, rules):
    setup = SETUP if rules == 1 else {"seed": 3, "map": "crater", "fighters": HARD_BOTS}
    log = LOG if rules == 1 else []
    outcome = engine.replay(rules, setup, log)
    outs = sorted((each.out_tick, slot) for slot, each in enumerate(outcome.fighters) if each.out_tick)
    page = open_replay(render, rules, setup, log)
    marks, position = page.locator(".knockout-mark"), page.get_by_label("Position")
    expect(marks).to_have_count(len(outs))
    for mark, (tick, slot) in zip(marks.all(), outs, strict=True):
        assert f"player{slot}" in mark.get_attribute("title")
        assert f"--at: {tick / outcome.ticks:.4f}" in mark.get_attribute("style")
    page.get_by_role("button", name="Pause").click()
    marks.last.click()
    expect(position).to_have_value(str(outs[-1][0] - 120))
    page.get_by_role("button", name="Next knockout").click()
    expect(position).to_have_value(str(outs[0][0] - 120))
    expect(page.locator("[data-notice]")).to_contain_text(f"player{outs[0][1]}")


def test_a_copied_link_starts_at_its_moment(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    position = page.get_by_label("Position")
    page.get_by_role("button", name="Pause").click()
    position.fill("607")
    page.get_by_role("button", name="Copy a link to this moment").click()
    expect(page.locator("[data-notice]")).to_have_text("Copied a link to 0:07.")
    link = page.evaluate("navigator.clipboard.readText()")
    # Every frame has the same time, so the replay stays where it starts.
    page.add_init_script(
        "const frame = requestAnimationFrame; window.requestAnimationFrame = (run) => frame(() => run(0));"
    )
    page.goto(link)
    expect(position).to_have_value("607")
    plain = link.partition("?")[0]
    page.goto(f"{plain}?t=0:10")
    expect(position).to_have_value("780")
    for time, notice in (("soon", "not like 42"), ("9999", "before the link’s time")):
        page.goto(f"{plain}?t={time}")
        expect(page.locator("[data-notice]")).to_contain_text(notice)
        expect(position).to_have_value("0")
