"""Rooms and fights as a person at a browser goes through them."""

import re
import time

from playwright.sync_api import expect

POSITIONS = "[...document.querySelectorAll('.fighter')].map(({dataset: d}) => ({x: +d.x, y: +d.y, health: +d.health}))"
# A small window, because without a graphics card Chromium paints every pixel on the CPU.
SMALL = {"viewport": {"width": 480, "height": 360}, "reduced_motion": "reduce"}


def open_room(page, visibility="private"):
    page.goto("/play")
    page.get_by_role("button", name=f"Open a {visibility} room").click()
    expect(page.locator(".seat[data-own]")).to_be_visible()
    page.get_by_role("combobox", name="Arena").select_option(label="Ring")
    return page.url.rpartition("/")[2]


def start_round(host, *others):
    expect(host.locator(".seat:not([data-free], [data-away])")).to_have_count(1 + len(others))
    host.get_by_role("button", name="Start the round").click()
    for page in (host, *others):
        expect(page.locator("[data-clock]")).to_be_visible()
        expect(page.locator("[data-clock]")).not_to_have_text("0:00")


def code_of(page):
    return page.locator("[data-room]").get_attribute("data-room")


def is_fighting(page):
    """In either role, because on a busy machine a host can stall and be replaced."""
    has_role(page, re.compile("host|follower"))


def has_role(page, role):
    expect(page.locator("[data-battle]")).to_have_attribute("data-role", role)


class Keys:
    def __init__(self, page):
        self.keyboard, self.held = page.keyboard, set()

    def steer(self, across, down):
        ways = {"KeyA": across < 0, "KeyD": across > 0, "KeyW": down < 0, "KeyS": down > 0}
        wanted = {key for key, is_wanted in ways.items() if is_wanted}
        for key in self.held - wanted:
            self.keyboard.up(key)
        for key in wanted - self.held:
            self.keyboard.down(key)
        self.held = wanted

    def attack(self):
        self.keyboard.press("KeyJ")

    def let_go(self):
        self.steer(0, 0)


class Thumbs:
    """One on the stick, put down afresh for each direction, and one on the attack button."""

    STICK = (100, 500)

    def __init__(self, page):
        self.screen = page.context.new_cdp_session(page)
        box = page.locator(".touch-attack").bounding_box()
        self.button = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.steer_to = self.STICK
        self._touch("touchStart", self.STICK)

    def _touch(self, kind, *points):
        fingers = [{"id": number, "x": x, "y": y} for number, (x, y) in enumerate(points)]
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def steer(self, across, down):
        self.let_go()
        self._touch("touchStart", self.STICK)
        self.steer_to = (self.STICK[0] + 28 * across, self.STICK[1] + 28 * down)
        self._touch("touchMove", self.steer_to)

    def attack(self):
        self._touch("touchStart", self.steer_to, self.button)

    def let_go(self):
        self._touch("touchCancel")


def knock_out(site, page, slot, foe_slot):
    """Skip to the end of a fight, and then chase and hit, with real keys or touches, until one of the two is out."""
    site.give_head_start(code_of(page), winner=slot, loser=foe_slot)
    hands = Thumbs(page) if page.locator("[data-battle][data-device=touch]").count() else Keys(page)
    deadline = time.monotonic() + 150
    while min((fighters := page.evaluate(POSITIONS))[each]["health"] for each in (slot, foe_slot)) > 0:
        assert time.monotonic() < deadline, "the round did not end"
        gaps = (fighters[foe_slot][axis] - fighters[slot][axis] for axis in "xy")
        hands.steer(*((gap > 700) - (gap < -700) for gap in gaps))
        hands.attack()
        page.wait_for_timeout(100)
    hands.let_go()
    expect(page.locator("[data-recap]")).to_be_visible()


def figures(page):
    """What the next frame tells the painter of each fighter, for its tag and its emote."""
    return page.evaluate("""() => new Promise((done) => {
        const {postMessage} = Worker.prototype;
        Worker.prototype.postMessage = function (message, ...rest) {
            if (message.figures) {
                Worker.prototype.postMessage = postMessage;
                done(message.figures);
            }
            postMessage.call(this, message, ...rest);
        };
    })""")
