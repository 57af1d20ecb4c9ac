"""What a phone needs besides the controls."""

from playwright.sync_api import expect

from tests.support.browser import PHONE

# A headless browser has no screen to keep on, and refuses the real lock.
COUNT_LOCKS = """
window.locks = 0;
navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
"""


def test_the_screen_stays_awake_while_a_fight_is_shown(practise):
    page = practise("", COUNT_LOCKS, **PHONE)
    expect(page.locator("[data-clock]")).to_be_visible()
    assert page.evaluate("locks") == 1
    page.evaluate("locks = 0; document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("locks") == 1


def test_the_site_can_be_added_to_a_home_screen(site, visit):
    page = visit(site, **PHONE)
    browser = page.context.new_cdp_session(page)
    assert browser.send("Page.getAppManifest")["errors"] == []
    faults = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [fault["errorId"] for fault in faults if fault["errorId"] != "in-incognito"] == []


def test_a_phone_can_be_turned_during_a_fight(practise):
    page = practise(**PHONE)
    parts = page.locator(".fighter[data-own] .sprite, .touch-button, .touch-stick, .own-panel")
    expect(parts).to_have_count(7)
    for width, height in [(740, 360), (360, 740)]:
        page.set_viewport_size({"width": width, "height": height})
        for each in parts.all():
            expect(each).to_be_in_viewport(ratio=0.95)
