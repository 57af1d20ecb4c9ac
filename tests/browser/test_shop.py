import re
import subprocess
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from harness.factories import PASSWORD
from harness.waiting import wait_for
from tests.support.browser import PHONE, sign_up

BUY = "Buy an egg"


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def sign_out(page):
    page.locator(".site-account summary").click()
    page.get_by_role("button", name="Sign out").click()
    expect(page.locator(".site-account").get_by_role("link", name="Sign in")).to_be_visible()


def test_a_double_click_hatches_one_pet_whose_roll_checks_out(site, visit):
    page = visit(site)
    sign_up(page)
    page.goto("/shop")
    promised, nonce = (page.locator(f"[name={name}]").input_value() for name in ("seed_hash", "nonce"))
    assert re.fullmatch("[0-9a-f]{24}", nonce)
    page.get_by_role("button", name=BUY).dblclick()
    expect(page.get_by_role("button", name="Fight with it")).to_be_visible()
    expect(page.locator("#nonce")).to_have_text(nonce)
    printed = subprocess.check_output(page.locator("#command").text_content(), shell=True, text=True)
    assert printed.split() == [promised, page.locator("#roll").text_content()]
    expect(page.locator(".header-balance")).to_contain_text("0.949 play SOL")

    name = page.locator("h1").inner_text()
    page.get_by_role("button", name="Fight with it").click()
    page.wait_for_url("**/play")
    page.goto("/collection")
    expect(page.locator(".collection li")).to_have_count(6)
    expect(page.locator(".champion h2")).to_contain_text(name)


def test_taps_that_skip_the_hatching_do_not_buy_again(site, visit):
    page = visit(site, **PHONE)
    sign_up(page)
    # The page's timers and animations stand still, so that a slow machine cannot stretch the taps apart.
    page.clock.install()
    page.goto("/shop")
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.clock.pause_at(datetime.now(UTC) + timedelta(hours=1))
    page.get_by_role("button", name=BUY).tap()
    page.wait_for_selector(".revealing.ignoring-taps")
    receipt, again = page.url, page.locator(".buy button")
    again.evaluate("button => button.scrollIntoView({block: 'center', behavior: 'instant'})")
    for _ in range(4):
        box = again.evaluate("button => button.getBoundingClientRect().toJSON()")
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.clock.run_for(400)
    expect(again).to_be_visible()
    expect(page.locator("body")).not_to_contain_class("paying")
    assert page.url == receipt

    page.clock.resume()
    again.tap()
    page.wait_for_url(lambda url: not url.startswith(receipt.removesuffix("?reveal")))
    page.goto("/shop/receipts")
    expect(page.locator(".history li")).to_have_count(2)


def test_old_tabs_survive_signing_out_and_in(site, visit):
    wallet = visit(site)
    # As for tabs that the browser had frozen, which hear of no change.
    wallet.context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    handle = sign_up(wallet)
    wallet.goto("/wallet")
    leaving, stale = wallet.context.new_page(), wallet.context.new_page()
    for tab in (leaving, stale):
        tab.goto("/collection")
    sign_out(leaving)

    wallet.get_by_role("button", name="Daily faucet").click()
    expect(wallet.get_by_text("so that was not done")).to_be_visible()
    wallet.get_by_label("Email").fill(f"{handle}@example.com")
    wallet.get_by_label("Password").fill(PASSWORD)
    wallet.get_by_role("button", name="Sign in").click()
    wallet.wait_for_url(f"{site.url}/wallet")
    wallet.get_by_role("button", name="Daily faucet").dblclick()
    expect(wallet.locator(".notice.success")).to_have_text("Added 0.25 play SOL.")
    expect(wallet.locator(".notice.error")).to_have_count(0)

    sign_out(stale)


def test_the_shop_works_without_javascript(site, visit):
    page = visit(site, java_script_enabled=False, reduced_motion="reduce")
    sign_up(page)
    page.goto("/shop")
    page.get_by_text("Seed hash").click()
    page.get_by_label("Your nonce").fill("my lucky day")
    page.get_by_role("button", name=BUY).click()
    expect(page.get_by_role("button", name="Fight with it")).to_be_visible()
    expect(page.locator("#nonce")).to_have_text("my lucky day")


def test_every_page_fits_a_phone_with_the_longest_handle(site, visit):
    page = visit(site, "/auth", **PHONE)
    assert fits(page)
    sign_up(page, "W" * 16)
    page.goto("/shop")
    page.get_by_role("button", name=BUY).tap()
    expect(page.get_by_role("button", name="Fight with it")).to_be_visible()
    for path in (page.url, "/shop", "/shop/receipts", "/wallet", "/collection", "/account", "/account/email"):
        page.goto(path)
        assert fits(page), path
    brand, menu = (page.locator(part).bounding_box() for part in (".brand", ".site-account .menu"))
    assert menu["y"] < brand["y"] + brand["height"]


def test_a_forgotten_password_is_reset_and_the_account_then_deleted(site, visit):
    page = visit(site)
    handle = sign_up(page)
    sign_out(page)
    page.locator(".site-account").get_by_role("link", name="Sign in").click()
    page.get_by_role("link", name="Forgot your password?").click()
    page.wait_for_url("**/auth/reset*")
    page.get_by_label("Email").fill(f"{handle}@example.com")
    page.get_by_role("button", name="Send the link").click()
    page.goto(wait_for(lambda: re.search(rf"password for {handle} .*\s+(http\S+)", site.output))[1])
    for name in ("password1", "password2"):
        page.locator(f"[name={name}]").fill(f"new {PASSWORD}")
    page.get_by_role("button", name="Save password").click()
    expect(page.locator(".site-account")).to_contain_text(handle)

    page.goto("/account/delete")
    expect(page.locator(".notice.warning")).to_contain_text("1 play SOL")
    page.get_by_label("Type your handle").fill(handle)
    page.get_by_label("Password").fill(f"new {PASSWORD}")
    page.get_by_role("button", name="Delete my account").click()
    expect(page.get_by_text("Your account has been deleted.")).to_be_visible()
