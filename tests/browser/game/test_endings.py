"""Going out, being revived, watching on, and the moment of winning."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE

LAST_BLOW = """(options) => {
    begin(options);
    put(0, {x: 0, y: 0});
    put(1, {x: 1000, y: 0, health: 1});
    for (let n = 0; n < 200 && !state.over; n++) run(1, [rules.BUTTONS.attack]);
}"""
DUEL = {"moves": ["slam", "slam"]}
RECAP = (
    "(ownSlot) => showRecap(root, {cast, outcome: rules.outcome(state), ownSlot, scene: rules.scene(state)})"
)


def test_the_last_knockout_is_shown_again_and_reported_once(fight):
    page = fight()
    victim = page.locator("[data-slot='1']")
    page.evaluate(LAST_BLOW, DUEL)
    expect(victim).to_have_attribute("data-health", "0")
    assert page.evaluate("wait(1200), [renderer.isReplaying, texts('[data-feed] p').length]") == [True, 1]
    expect(victim).to_have_attribute("data-health", "1")
    expect(page.get_by_text("Last knockout")).to_be_visible()
    assert page.evaluate("wait(3000), renderer.isReplaying") is False
    assert page.locator("[data-feed] p").count() <= 1
    expect(victim).to_have_attribute("data-health", "0")
    expect(page.locator("[data-slot='0']")).to_have_attribute("data-pose", "won")


def test_the_slow_motion_is_skipped_on_purpose_and_not_by_hammering_attack(fight):
    page = fight()
    for skip in (lambda: page.keyboard.press("Enter"), page.get_by_role("button", name="Skip").click):
        page.evaluate(LAST_BLOW, DUEL)
        page.evaluate("wait(1200)")
        page.keyboard.press("KeyJ")
        assert page.evaluate("renderer.isReplaying")
        skip()
        assert not page.evaluate("draw(), renderer.isReplaying")


def test_there_is_no_slow_motion_under_reduced_motion_or_for_a_forfeit(fight):
    page = fight()
    forfeit = (
        "(duel) => (begin(duel), run(30), run(1, [0, rules.FORFEIT]), [state.over, renderer.isReplaying])"
    )
    assert page.evaluate(forfeit, DUEL) == [True, False]
    page.emulate_media(reduced_motion="reduce")
    page.evaluate(LAST_BLOW, DUEL)
    assert page.evaluate("[state.over, renderer.isReplaying]") == [True, False]


def test_a_teammate_is_revived_inside_a_circle_that_fills(fight):
    page = fight()
    page.evaluate(
        "begin({teams: [0, 1, 0]}); put(0, {x: 0, y: 0}); put(2, {x: 500, y: 0, health: 0}); run(30)"
    )
    expect(page.locator("[data-hint]")).to_have_text("Stand by your teammate to revive them")
    expect(page.locator("[data-standing] > span")).to_have_text(["A1", "B1"])
    near, far = page.evaluate("""() => {
        const {x, y, radius} = rules.scene(state).shapes[0];
        return [0.15, 0.8].map((share) => pixel(0, {x: x + share * radius, y})[3]);
    }""")
    assert near > far > 0
    feed = page.evaluate("""() => {
        for (let n = 0; n < 400 && state.fighters[2].health === 0; n++) run(1);
        return texts("[data-feed] p");
    }""")
    assert feed[-1] == "You revived player2"
    expect(page.locator("[data-slot='2']")).to_have_attribute("data-pose", "free")


def test_the_recap_names_the_winning_team_and_gives_awards(fight):
    page = fight()
    page.evaluate(LAST_BLOW, {"teams": [1, 0, 1]})
    page.evaluate("put(2, {blocks: 4})")
    page.evaluate(RECAP, 2)
    expect(page.locator("[data-recap-title]")).to_have_text("Your team wins!")
    expect(page.locator("[data-placings] .team-badge")).to_have_text(["B", "B", "A"])
    expect(page.locator("[data-awards] li")).to_have_text(
        ["Brick wall You 4 blocks", "Heavy hitter player0 1 damage"]
    )
    page.evaluate(RECAP, 1)
    expect(page.locator("[data-recap-title]")).to_have_text("Team B wins")


@pytest.mark.parametrize("own_slot", [0, None], ids=["knocked out", "watcher"])
def test_whoever_is_not_fighting_follows_a_fighter_by_key_or_tap(fight, own_slot):
    page = fight(**PHONE)
    followed, sprite = page.locator("[data-followed]"), page.locator("[data-slot='2'] .sprite")
    page.evaluate("(ownSlot) => { begin({ownSlot}); put(0, {health: 0}); run(1); wait(2000) }", own_slot)
    box = sprite.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_function("draw(), texts('[data-followed]')[0] === 'player2'")
    page.evaluate("wait(2000)")
    assert sprite.bounding_box()["width"] > box["width"]
    for name in ("Everyone", "player1"):
        page.keyboard.press("KeyF")
        page.evaluate("draw()")
        expect(followed).to_have_text(name)


def test_a_player_who_is_still_fighting_keeps_the_whole_fight_in_view(fight):
    page = fight()
    page.evaluate("begin()")
    page.keyboard.press("KeyF")
    assert page.evaluate("draw(), texts('[data-chosen=true]')") == []
    expect(page.locator("[data-followed]")).to_be_hidden()
