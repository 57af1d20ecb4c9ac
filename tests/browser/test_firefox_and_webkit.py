"""The two engines that the other browser tests leave out, against each other."""

import io
import secrets
import time

import pytest
from PIL import Image, ImageChops, ImageStat
from selenium.common.exceptions import (
    JavascriptException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from harness.factories import PASSWORD
from tests.support.fighting import POSITIONS
from tests.support.webdriver import firefox, webkit

pytestmark = pytest.mark.browser

NOTE_ERRORS = """
window.errors = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(kind, (event) => errors.push(String(event.message ?? event.reason ?? event.violatedDirective)));
"""
RESTYLE = """
const [sprite, borderRadius, done] = arguments;
Object.assign(sprite.style, {borderRadius, animationPlayState: "paused"});
sprite.scrollIntoView({block: "center", behavior: "instant"});
const {left, top, right, bottom} = sprite.getBoundingClientRect();
requestAnimationFrame(() => requestAnimationFrame(() => done([left, top, right, bottom])));
"""


class Person:
    def __init__(self, driver, name):
        self.driver, self.handle, self.held = driver, f"{name}{secrets.token_hex(2)}", set()
        # A small window, because without a graphics card every pixel is painted on the CPU.
        driver.set_window_size(500, 640)

    def wait(self, condition, what):
        still_changing = (JavascriptException, NoSuchElementException, StaleElementReferenceException)
        patient = WebDriverWait(self.driver, 60, poll_frequency=0.1, ignored_exceptions=still_changing)
        return patient.until(lambda _: condition(), f"{self.handle} waited for {what}")

    def find(self, selector):
        return self.wait(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def text(self, selector):
        """What is shown there now. WebKit's driver would leave out some text that is plainly visible."""
        script = (
            "const it = document.querySelector(arguments[0]); return it?.checkVisibility() && it.innerText"
        )
        return self.driver.execute_script(script, selector) or ""

    def sees(self, selector, words):
        self.wait(lambda: words in self.text(selector), repr(words))

    def press(self, words):
        def visible():
            path = f"//main//*[self::a or self::button][normalize-space()='{words}']"
            return [each for each in self.driver.find_elements(By.XPATH, path) if each.is_displayed()]

        self.wait(visible, repr(words))[0].click()

    def sign_up(self):
        self.find("main [name=username]").send_keys(self.handle)
        self.find("main [name=email]").send_keys(f"{self.handle}@example.com")
        self.find("main [name=password1]").send_keys(PASSWORD, Keys.ENTER)
        self.sees(".site-account", self.handle)

    def open_room(self, site):
        self.driver.get(f"{site.url}/play")
        self.press("Open a private room")
        return self.find("#invite").get_attribute("value")

    def hold(self, keys, *, attack=False):
        actions = ActionChains(self.driver)
        for key in self.held - keys:
            actions.key_up(key)
        for key in keys - self.held:
            actions.key_down(key)
        if attack:
            actions.key_down("j").pause(0.05).key_up("j")
        actions.perform()
        self.held = keys

    def knock_out(self, slot, foe_slot):
        deadline = time.monotonic() + 150
        while not self.text("[data-recap]"):
            assert time.monotonic() < deadline, "the round did not end"
            fighters = self.driver.execute_script(f"return {POSITIONS}")
            if min(each["health"] for each in fighters) <= 0:
                break
            across, down = (fighters[foe_slot][axis] - fighters[slot][axis] for axis in "xy")
            ways = {"a": across < -700, "d": across > 700, "w": down < -700, "s": down > 700}
            self.hold({key for key, is_wanted in ways.items() if is_wanted}, attack=True)
        self.hold(set())


def fight(site, code, owner, friend):
    """The friend wins. The owner's browser is normally the host, so the friend's keys cross the relay."""
    for person in (owner, friend):
        person.sees(".seats", owner.handle)
        person.sees(".seats", friend.handle)
        person.driver.execute_script(NOTE_ERRORS)
    owner.press("Start the round")
    for person in (owner, friend):
        person.wait(lambda each=person: each.text("[data-clock]") not in ("", "0:00"), "the clock to run")
    site.give_head_start(code, winner=1, loser=0)
    friend.knock_out(slot=1, foe_slot=0)
    friend.sees("[data-recap-title]", "You win!")
    friend.sees("[data-recap]", "+100")
    owner.sees("[data-recap-title]", f"{friend.handle} wins")
    for person in (owner, friend):
        assert person.driver.execute_script("return errors") == []


def test_webkit_shows_one_frame_of_a_sprite_that_has_a_layer_of_its_own(site, tmp_path):
    with webkit(tmp_path / "webkit") as driver:
        kit = Person(driver, "kit")
        # A bundled pet, because the newest may be another test's, with too little contrast to compare.
        driver.get(f"{site.url}/pets?q=quacktrace")
        sprite = kit.find(".pet-grid .sprite")

        def picture(border_radius):
            box = driver.execute_async_script(RESTYLE, sprite, border_radius)
            return Image.open(io.BytesIO(driver.get_screenshot_as_png())).convert("L").crop(box)

        def is_drawn_alike():
            # Rounded corners make WebKit paint the sprite in the ordinary way.
            plain, layered = picture("1px"), picture("")
            has_art = ImageStat.Stat(plain).stddev[0] > 20
            return has_art and ImageStat.Stat(ImageChops.difference(plain, layered)).mean[0] < 5

        kit.wait(is_drawn_alike, "the same frame both ways")


def test_they_sign_up_share_a_room_and_each_wins_a_refereed_round(site, tmp_path):
    site.python("")  # starts its shell now, and not while a round is running
    with firefox(tmp_path / "firefox") as one, webkit(tmp_path / "webkit") as other:
        fox, kit = Person(one, "fox"), Person(other, "kit")
        fox.driver.get(f"{site.url}/auth/signup")
        fox.sign_up()
        invite = fox.open_room(site)
        kit.driver.get(invite)
        kit.sees("h1", f"{fox.handle} challenges you")
        kit.press("make an account")
        kit.sign_up()
        fight(site, invite[-4:], fox, kit)

        invite = kit.open_room(site)
        kit.sees(".seats", kit.handle)
        fox.driver.get(invite)
        fight(site, invite[-4:], kit, fox)

    # The referee marks a host whose simulation differs from its own replay.
    stored = site.python(f"""
        fighters = Fighter.objects.filter(player__user__handle__in={[fox.handle, kit.handle]})
        result = sorted(fighters.values_list("won", "points", "foul"))
    """)
    assert stored == [[False, 0, ""]] * 2 + [[True, 100, ""]] * 2
