"""A newcomer's whole first evening on a phone, in each language. Screenshots stay in the temporary folder."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

from harness.entrants import make_tournament, press
from harness.factories import PASSWORD
from harness.players import make_accounts
from tests.browser.game.test_lesson import PUPIL
from tests.support.browser import PHONE
from tests.support.fighting import knock_out

NAMES = """
rows = [*Pet.objects.values_list("name", "author"), *User.objects.values_list("handle", "display_name")]
result = [name for row in rows for name in row]
"""
SHOWN_TEXT = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [document.title];
    while (texts.nextNode()) {
        const {parentElement: shown, data} = texts.currentNode;
        if (shown.checkVisibility() && !shown.closest("kbd, code, [translate=no], body [lang]")) found.push(data);
    }
    return found.join(" ");
}"""
# What is wider than the screen, and controls or headings whose words do not fit.
CUT_OFF = """() => [
    ...(document.documentElement.scrollWidth > 360 ? ["the page"] : []),
    ...[...document.querySelectorAll("h1, h2, h3, .button, label, th, .menu-items a")]
        .filter((each) => each.checkVisibility() && each.clientWidth > 1 && each.scrollWidth > each.clientWidth + 1)
        .map((each) => each.innerText),
]"""


class Reader:
    def __init__(self, site, folder, is_chinese):
        self.names = ["Codex Arena", "Codex", "API", "SOL", "GIF", "UTC", "zip", *site.python(NAMES)]
        self.folder, self.is_chinese, self.numbers, self.faults = folder, is_chinese, count(1), {}

    def look(self, page, step):
        page.screenshot(path=self.folder / f"{next(self.numbers):02}-{step}.png", animations="disabled")
        names = "|".join(map(re.escape, sorted(filter(None, self.names), key=len, reverse=True)))
        latin = re.findall("[A-Za-z]{3,}", re.sub(rf"http\S+|{names}", "", page.evaluate(SHOWN_TEXT)))
        if faults := page.evaluate(CUT_OFF) + (latin if self.is_chinese else []):
            self.faults[step] = faults


def take_the_lesson(page, look):
    look(page, "home")
    page.locator(".site-menu summary").tap()
    look(page, "menu")
    page.add_init_script(f"if (location.pathname === '/lesson') {{ {PUPIL} }}")
    page.locator(".site-menu a[href='/lesson']").tap()
    expect(page.locator("[data-step]:not([hidden])")).to_be_visible()
    look(page, "lesson")
    page.evaluate("async () => { window.beacons = (await import('/static/arena/lesson/steps.js')).BEACONS }")
    expect(page.locator("[data-battle]")).to_have_attribute("data-phase", "over", timeout=120_000)
    expect(page.locator("[data-recap]")).to_be_visible()
    look(page, "first-win")


def sign_up_and_open_a_room(page, handle, look):
    page.goto("/auth/signup?next=/play")
    look(page, "sign-up")
    for name, value in [("username", handle), ("email", f"{handle}@example.com"), ("password1", PASSWORD)]:
        page.locator(f"main [name={name}]").fill(value)
    page.locator("main [name=password1]").press("Enter")
    page.wait_for_url("**/play")
    look(page, "rooms")
    page.locator("button[value=private]").tap()
    expect(page.locator(".seat[data-own]")).to_be_visible()


@pytest.mark.parametrize("locale", ["zh-CN", "es-ES"])
def test_from_the_home_page_to_a_podium_nothing_is_english_or_cut_off(site, visit, tmp_path, locale):
    (organiser,), handle = make_accounts(site, 1), f"reader-{locale[:2]}"
    reader = Reader(site, tmp_path, locale == "zh-CN")
    look, phone = reader.look, {"locale": locale, "reduced_motion": "reduce", **PHONE}
    reader.names += [handle, organiser.handle]
    page = visit(site, **phone)
    take_the_lesson(page, look)
    sign_up_and_open_a_room(page, handle, look)
    reader.names.append(page.url.rpartition("/")[2])
    page.locator("#setting-arena").select_option('"ring"')

    friend = visit(site, page.url, **phone)
    look(friend, "invited")
    friend.locator("#nickname").fill("王小明")
    friend.locator("#nickname").press("Enter")
    expect(friend.locator(".seat[data-own]")).to_be_visible()
    expect(page.locator(".seat:not([data-free])")).to_have_count(2)
    look(page, "room")
    page.locator("[data-launch]").tap()
    expect(page.locator("[data-battle]")).to_have_attribute("data-phase", "fight")
    look(page, "fight")
    knock_out(site, page, slot=0, foe_slot=1)
    look(page, "recap")
    look(friend, "lost")
    page.locator("[data-recap] [data-clip]").tap()
    expect(page.locator("[data-clip-save]")).to_be_enabled(timeout=120_000)
    look(page, "clip")

    path = make_tournament(organiser, name="周五之夜", arena="ring")
    for each in (page, friend):
        each.goto(path)
        look(each, "tournament")
        each.locator("[data-you] form[action$='/enter'] button").tap()
        expect(each.locator("[formaction$='/withdraw']")).to_be_visible()
    for account in (others := make_accounts(site, 2)):
        reader.names.append(account.handle)
        press(account, path, "enter")
    seeds = [each.handle for each in others]
    site.python(f"""
        for user in User.objects.filter(handle__in={seeds!r}):
            Rating.objects.create(user=user, number=1500, rounds=20, is_provisional=False)
    """)
    press(organiser, path, "start")
    page.wait_for_url("**/play/*")
    expect(page.locator(".seat[data-own]")).to_be_visible()
    look(page, "semi-final")
    for account in others:
        press(account, path, "withdraw")
    for each in (page, friend):
        expect(each.locator("[data-battle]")).to_have_attribute("data-phase", "fight")
    friend.locator("[data-exit]").tap()
    look(friend, "leaving")
    friend.locator("[data-forfeit]").tap()
    for each in (page, friend):
        expect(each.locator("#podium [data-place='1']")).to_contain_text(handle, timeout=90_000)
        look(each, "podium")
    assert reader.faults == {}
