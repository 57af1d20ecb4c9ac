"""Rooms and fights as a person at a browser goes through them."""

import time

from playwright.sync_api import expect

POSITIONS = "[...document.querySelectorAll('.fighter')].map(({dataset: d}) => ({x: +d.x, y: +d.y, health: +d.health}))"
# A small window, because without a graphics card Chromium paints every pixel on the CPU.
SMALL = {"viewport": {"width": 480, "height": 360}, "reduced_motion": "reduce"}


def open_room(page, visibility="private"):
    page.goto("/play")
    page.get_by_role("button", name=f"Open a {visibility} room").click()
    expect(page.locator(".seat[data-own]")).to_be_visible()
    return page.url.rpartition("/")[2]


def start_round(host, *others):
    expect(host.locator(".seat:not([data-free], [data-away])")).to_have_count(1 + len(others))
    host.get_by_role("button", name="Start the round").click()
    for page in (host, *others):
        expect(page.locator("[data-clock]")).to_be_visible()
        expect(page.locator("[data-clock]")).not_to_have_text("0:00")


def has_role(page, role):
    expect(page.locator("[data-battle]")).to_have_attribute("data-role", role)


def knock_out(page, seat, foe_seat):
    """Chase and hit with real key presses until the recap shows."""
    held, deadline = set(), time.monotonic() + 150
    while not page.locator("[data-recap]").is_visible():
        assert time.monotonic() < deadline, "the round did not end"
        fighters = page.evaluate(POSITIONS)
        own, foe = fighters[seat], fighters[foe_seat]
        across, down = foe["x"] - own["x"], foe["y"] - own["y"]
        wanted = {"KeyA": across < -700, "KeyD": across > 700, "KeyW": down < -700, "KeyS": down > 700}
        wanted = {key for key, is_wanted in wanted.items() if is_wanted}
        for key in held - wanted:
            page.keyboard.up(key)
        for key in wanted - held:
            page.keyboard.down(key)
        held = wanted
        page.keyboard.press("KeyJ")
        page.wait_for_timeout(80)
    for key in held:
        page.keyboard.up(key)
