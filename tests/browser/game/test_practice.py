import re

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.fighting import SMALL

# Every frame is a quarter of a second of the game's time while `hurry` is set.
HURRY = """
const request = requestAnimationFrame;
let gained = 0, last = 0;
window.requestAnimationFrame = (frame) => request((now) => {
    if (now !== last && window.hurry) gained += 250;
    last = now;
    frame(now + gained);
});
"""


def test_a_visitor_is_fighting_one_click_from_the_home_page(practise):
    page = practise()
    page.goto("/")
    page.locator("main a[href^='/practice']").first.click()
    expect(page.locator("[data-battle]")).to_have_attribute("data-phase", "fight")
    expect(page.locator("[data-slot]")).to_have_count(3)
    own = page.locator(".fighter[data-own]")
    start = own.get_attribute("data-x")
    page.keyboard.down("KeyA" if int(start) > 0 else "KeyD")
    expect(own.locator(".sprite")).to_have_attribute(
        "data-row", f"running-{'left' if int(start) > 0 else 'right'}"
    )
    expect(own).not_to_have_attribute("data-x", start)


def test_a_lost_round_ends_in_a_recap_and_a_rematch_is_one_click_or_enter(practise):
    page = practise("?level=hard&bots=1", HURRY, **SMALL)
    floor = page.locator("[data-arena-floor]")
    arena = "ring"
    for rematch in (page.get_by_role("button", name="Rematch").click, lambda: page.keyboard.press("Enter")):
        expect(floor).to_have_attribute("data-arena", arena)
        page.evaluate("hurry = true")
        expect(page.locator("[data-recap-title]:visible")).to_contain_text("wins")
        page.evaluate("hurry = false")
        expect(page.get_by_role("link", name="Sign up")).to_have_count(1)
        rematch()
        expect(page.locator("[data-recap]")).to_be_hidden()
        expect(page.locator(".fighter[data-own]")).not_to_have_attribute("data-health", "0")
        expect(floor).not_to_have_attribute("data-arena", arena)
        arena = floor.get_attribute("data-arena")


def test_on_a_phone_the_fight_pauses_to_change_its_settings(practise):
    page = practise(**PHONE)
    expect(page.get_by_role("button", name="Attack")).to_be_visible()
    page.get_by_role("button", name="Pause and change the fight").tap()
    expect(page.get_by_role("button", name="Start fight")).to_be_in_viewport(ratio=1)
    page.locator("label:has([name=level][value=hard])").tap()
    page.locator("label:has([name=bots][value='5'])").tap()
    page.locator("label:has([name=arena][value=crater])").tap()
    page.locator("label:has([name=teams][value='3'])").tap()
    name = page.locator("dialog .pet-card-name").last.inner_text()
    page.locator("dialog .pet-card").last.tap()
    page.get_by_role("button", name="Start fight").tap()
    expect(page.locator("[data-slot]")).to_have_count(6)
    expect(page.locator("[data-own-panel] [data-name]")).to_have_text(name)
    expect(page.locator("[data-arena-floor]")).to_have_attribute("data-arena", "crater")
    for slot in range(6):
        expect(page.locator(f"[data-slot='{slot}']")).to_have_attribute("data-team", str(slot % 3))
    assert "level=hard" in page.url


def test_a_player_who_is_out_watches_on_or_skips_to_the_result(practise):
    # The hurry stops on the frame after the player's own pet falls, which it does first because it fades.
    stop = "const stop = () => document.querySelector('[data-watching=true]') ? hurry = false : request(stop); stop();"
    page = practise("?level=easy&bots=7", HURRY + stop, **SMALL)
    page.evaluate("hurry = true")
    expect(page.locator("[data-followed]:visible")).to_have_text("Everyone")
    page.keyboard.press("Enter")
    expect(page.locator("[data-recap]")).to_be_visible()
    expect(page.locator("[data-detail]").filter(has_text=re.compile(r"\w+ bot"))).to_have_count(7)
