import re

import pytest
from playwright.sync_api import expect

from brains.duels import Contender, play_duel
from brains.house import BOSSES
from harness.waiting import wait_for
from tests.support.browser import sign_up

PLAY = """async (order) => {
  const worker = new Worker(document.querySelector("[data-sandbox]").dataset.sandbox, { type: "module" });
  worker.postMessage({ type: "play", ...order });
  return (await new Promise((done) => { worker.onmessage = done; })).data.answer;
}"""
# On some turns it overspends, by a margin that depends on its luck.
BORDERLINE = """export function think({ me, foes: [foe], tick }) {
  if (tick % 600 < 60) for (let steps = 15000 + Math.random() * 12000; steps > 0; steps--);
  return { x: foe.x - me.x, y: Math.sin(tick) + foe.y - me.y, attack: true };
}"""
VERDICT = re.compile("wins|loses|draw")


def type_at_the_end(page, text):
    page.locator(".cm-content").click()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.insert_text(text)


@pytest.mark.parametrize("source", [BOSSES["reader"].source, BORDERLINE], ids=["reader", "borderline"])
def test_a_browser_plays_the_same_round_as_the_server(site, visit, source):
    rival = BOSSES["blocker"].source
    served = play_duel(Contender(source), Contender(rival), seed=4, number=0)
    page = visit(site, reduced_motion="reduce")
    page.goto("/brains/editor")
    played = page.evaluate(PLAY, {"version": 3, "setup": served["setup"], "sources": [source, rival]})
    assert (played["log"], played["stories"][0]["faults"]) == (served["log"], served["stories"][0]["faults"])
    assert bool(played["stories"][0]["faults"]) == (source == BORDERLINE)


def test_a_visitors_draft_shows_its_errors_and_outlasts_a_reload_and_signing_up(site, visit):
    page = visit(site)
    page.goto("/brains/editor")
    verdict = page.locator("[data-verdict]")
    expect(verdict).to_contain_text(VERDICT)
    expect(page.locator(".small-ring .fighter")).to_have_count(2)
    type_at_the_end(page, "while (Math.abs(1)) {}")
    expect(verdict).to_have_text("Line 11: It took too many steps.")
    expect(page.locator(".cm-lint-marker-error")).to_be_visible()
    page.reload()
    expect(verdict).to_contain_text("Line 11")
    page.get_by_role("button", name="Discard it").click()
    type_at_the_end(page, "// my own")
    sign_up(page, path=page.get_by_role("link", name="Sign up to submit it").get_attribute("href"))
    expect(page.locator(".cm-content")).to_contain_text("// my own")
    page.get_by_role("button", name="Submit").click()
    expect(page.locator("main pre code")).to_contain_text("// my own")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete this brain").click()
    expect(page.get_by_text("The brain is deleted.")).to_be_visible()


def test_a_visitor_fights_a_brain_and_the_referee_gets_the_same_buttons(site, visit):
    page = visit(site, viewport={"width": 400, "height": 500}, reduced_motion="reduce")
    page.goto("/brains/reader")
    page.get_by_role("button", name="Fight it").click()
    page.get_by_role("button", name="Start the round").click()
    page.locator("[data-battle][data-phase=fight]").wait_for()
    page.keyboard.down("j")
    expect(page.locator("[data-recap]")).to_contain_text("brain", timeout=120_000)
    counted = "result = Result.objects.filter(against_people=True, version__brain='reader').count()"
    wait_for(lambda: site.python(counted) == 1, "the round to be counted")
