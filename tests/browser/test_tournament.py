"""A tournament from its form to its podium, for an organiser at a desk and a visitor on a phone."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from harness.entrants import press
from harness.players import make_accounts
from tests.support.browser import PHONE, sign_up

SOON = (datetime.now(UTC) + timedelta(days=2)).date()
RATE = """
for handle, number in {ratings!r}.items():
    Rating.objects.create(user=User.objects.get(handle=handle), number=number, rounds=20, is_provisional=False)
"""
# Counts the notes that the page plays, and lets the test hide the tab.
WATCH_THE_PAGE = """
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...times) {
  window.notes = (window.notes ?? 0) + 1;
  start.apply(this, times);
};
Object.defineProperty(document, "hidden", { get: () => Boolean(window.isAway) });
"""


def test_a_tournament_calls_each_player_to_their_rooms_and_ends_on_a_podium(site, visit):
    desk = visit(site, timezone_id="Asia/Tokyo", locale="en-GB")
    desk.on("dialog", lambda question: question.accept())
    organiser = sign_up(desk, "organiser")
    desk.goto("/tournaments/new")
    desk.get_by_label("Name", exact=True).fill("Friday <night>")
    desk.get_by_label("At a time").check()
    desk.get_by_label("Date and time").fill(f"{SOON}T20:00")
    desk.get_by_label("Wait for no-shows").select_option("5 minutes")
    desk.get_by_role("button", name="Make it").click()
    expect(desk.locator("#when")).to_contain_text("20:00")
    desk.get_by_role("button", name="Enter the tournament").click()
    expect(desk.locator("[data-you]")).to_contain_text("You are in.")
    path = desk.url.removeprefix(site.url)

    phone = visit(site, path, timezone_id="UTC", locale="en-GB", **PHONE)
    phone.context.add_init_script(WATCH_THE_PAGE)
    expect(phone.locator("#when")).to_contain_text("11:00")
    phone.get_by_label("Your nickname").fill("Pip")
    phone.get_by_role("button", name="Enter the tournament").click()
    expect(desk.locator("#entrants")).to_contain_text("~Pip")
    desk.get_by_label("Say something").fill("good luck")
    desk.get_by_label("Say something").press("Enter")
    expect(phone.get_by_role("log")).to_contain_text("good luck")

    # These ratings put the two browsers in different semi-finals.
    best, third = others = make_accounts(site, 2)
    site.python(RATE.format(ratings={best.handle: 1500, organiser: 1400, third.handle: 1300}))
    for account in others:
        press(account, path, "enter")
    phone.evaluate("window.isAway = true")
    desk.get_by_role("button", name="Start now").click()
    expect(desk.get_by_role("heading", level=1)).to_have_text("Semi-final 2")
    expect(desk.locator("[data-status]")).to_contain_text(f"Waiting for {third.handle}")
    desk.get_by_role("button", name="Warm up while you wait").click()
    expect(desk.locator(".fighter")).to_have_count(2)

    expect(phone).to_have_title(re.compile("Your match is ready"))
    assert (phone.url, phone.evaluate("window.notes") > 0) == (site.url + path, True)
    phone.evaluate("window.isAway = false; document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Semi-final 1")

    for account in others:
        press(account, path, "withdraw")
    for page in (desk, phone):
        expect(page).to_have_title(re.compile("^Final"))
    for page in (desk, phone):
        expect(page.locator("[data-battle]")).to_be_visible()
    phone.get_by_role("link", name="Leave the room").click()
    phone.locator("[data-forfeit]").click()

    for page in (phone, desk):
        expect(page.locator("#podium [data-place='1']")).to_contain_text(organiser, timeout=90_000)
    expect(phone.locator("[data-you]")).to_contain_text("You came 2nd.")
    desk.locator("#podium").get_by_role("link", name=organiser).click()
    expect(desk.locator(".trophies")).to_contain_text("Friday <night>")
