"""An emote in the ring never hides what a fighter must see."""

SHOWN = """() => {
    const fighter = root.querySelector(".fighter[data-slot='1']");
    const words = fighter.querySelector("[data-said]");
    const { playing } = fighter.querySelector(".sprite").dataset;
    return [fighter.dataset.pose, playing, words.hidden ? null : words.textContent];
}"""
LAYERS = """(selector) => [...root.querySelectorAll(selector)].map((each) => Number(getComputedStyle(each).zIndex))"""


def test_an_emote_gives_way_to_a_wind_up_lies_under_every_warning_and_ends(fight):
    page = fight(reduced_motion="reduce")
    page.evaluate("begin(), renderer.emote(1, {phrase: 'Hmm…', animation: 'review'}), draw()")
    assert page.evaluate(SHOWN) == ["free", "review", "Hmm…"]
    page.evaluate("put(0, {charge: 100}), run(2, [rules.BUTTONS.special, rules.BUTTONS.attack])")
    assert page.evaluate(SHOWN) == ["wind-up", "", "Hmm…"]
    assert page.locator(".shape .prop-floor").count() > 0
    above = page.evaluate(LAYERS, ".prop-floor, .fighter-floor, .fighter-figure, .fighter-anchor")
    assert max(page.evaluate(LAYERS, "[data-said]")) < min(above)
    page.evaluate("wait(3100)")
    assert page.evaluate(SHOWN)[1:] == ["", None]
