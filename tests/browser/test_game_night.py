"""A TV, phones as controllers, and several people at one screen."""

import re

from playwright.sync_api import expect

from harness.entrants import make_tournament, press
from harness.players import make_accounts
from harness.waiting import wait_for
from tests.support.browser import PHONE

FULL_HD = {"viewport": {"width": 1920, "height": 1080}}
NOTE_VIBRATIONS = "window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern)"
TWO_GAMEPADS = """() => {
    const rest = () => Array.from({length: 17}, () => ({pressed: false}));
    window.pads = [0, 1].map((index) => ({index, mapping: "standard", axes: [0, 0], buttons: rest()}));
    navigator.getGamepads = () => pads;
    dispatchEvent(new Event("gamepadconnected"));
}"""


def test_a_tv_that_is_opened_once_shows_the_final_between_two_controllers_and_its_champion(site, visit):
    organiser, *others = make_accounts(site, 3)
    path = make_tournament(organiser, arena="ring")
    tv = visit(site, f"{path}/tv", **FULL_HD)
    tv.get_by_role("button", name="Full screen").click()
    expect(tv.get_by_text("Scan to enter")).to_be_visible()
    for account in others:
        press(account, path, "enter")
    phones = {name: visit(site, path, **PHONE) for name in ("Pip", "Quill")}
    for name, phone in phones.items():
        phone.context.add_init_script(NOTE_VIBRATIONS)
        phone.get_by_label("Your nickname").fill(name)
        phone.get_by_role("button", name="Enter the tournament").tap()
        phone.get_by_role("button", name="be my controller").tap()
        expect(tv.locator("[data-board]")).to_contain_text(name)
    # The rated are the top two seeds, so each phone has one of them in its semi-final.
    handles = [each.handle for each in others]
    site.python(f"""
        for user in User.objects.filter(handle__in={handles!r}):
            Rating.objects.create(user=user, number=1500, rounds=20, is_provisional=False)
    """)
    press(organiser, path, "start")
    expect(tv.locator("[data-board]")).to_contain_text("Semi-final 2")
    for account in others:
        press(account, path, "withdraw")

    expect(tv.locator("[data-caption]")).to_have_text("Final")
    expect(tv.locator(".fighter")).to_have_count(2)
    winner, loser = phones.values()
    expect(loser.locator("[data-battle][data-controller] [data-health-text]")).to_be_visible()
    expect(loser.locator(".fighter")).to_have_count(0)
    expect(winner.locator("[data-battle]")).to_have_attribute("data-phase", "fight")
    code = loser.url.rpartition("/")[2]
    own = site.python(f"result = Fighter.objects.get(round__room__code={code!r}, nickname='Pip').slot")
    site.give_head_start(code, winner=own, loser=1 - own)
    loser.get_by_role("button", name="Show only the controls").tap()
    expect(loser.locator(".fighter")).to_have_count(2)
    loser.get_by_role("button", name="Show only the controls").tap()
    # A tap on the button itself would wait for ever if the hit that is felt ends the round.
    box = winner.get_by_role("button", name="Attack", exact=True).bounding_box()
    attack = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    wait_for(lambda: loser.evaluate("buzzes.length") or winner.touchscreen.tap(*attack), "a hit to be felt")
    loser.get_by_role("link", name="Leave the room").tap()
    if (forfeit := loser.locator("[data-forfeit]")).is_visible():
        forfeit.tap()

    expect(tv.locator("[data-recap-title]")).to_have_text("~Pip wins")
    expect(tv.get_by_text("~Pip is the champion")).to_be_visible()
    assert (tv.url, tv.evaluate("document.fullscreenElement !== null")) == (f"{site.url}{path}/tv", True)


def places(page):
    return [int(each.get_attribute("data-x")) for each in page.locator(".fighter").all()]


def moves(page, slot, hold, release):
    """The slots of the pets that move while something is held."""
    before = places(page)
    hold()
    expect(page.locator(f".fighter[data-slot='{slot}']")).not_to_have_attribute("data-x", str(before[slot]))
    moved = [each for each, x in enumerate(places(page)) if x != before[each]]
    release()
    page.wait_for_timeout(500)
    return moved


def test_four_people_share_a_screen_and_each_moves_only_their_own_pet(site, visit):
    page = visit(site, "/practice?players=4")
    page.evaluate(TWO_GAMEPADS)
    expect(page.locator("[data-battle]")).to_have_attribute("data-phase", "fight")
    for slot, key in enumerate(["KeyD", "ArrowLeft"]):
        assert moves(page, slot, lambda k=key: page.keyboard.down(k), lambda k=key: page.keyboard.up(k)) == [
            slot
        ]
    for slot, pad in [(2, "pads[1]"), (3, "pads[0]")]:
        push, rest = (lambda code=f"{pad}.axes = [{x}, 0]": page.evaluate(code) for x in (1, 0))
        assert moves(page, slot, push, rest) == [slot]


def test_a_key_that_is_changed_works_at_once_is_shown_and_is_remembered(site, visit):
    page = visit(site, "/practice?bots=1")
    page.get_by_role("button", name="Change keys").click()
    page.locator("dialog [data-keys='alone guard']").click()
    page.keyboard.press("KeyT")
    expect(page.locator("[data-rebinding-status]")).to_contain_text("already does something else")
    page.keyboard.press("Space")
    expect(page.locator("dialog [data-keys='alone attack']")).to_have_text("J")
    page.get_by_role("button", name="Done").click()
    for _ in range(2):
        guard = page.locator("[data-for=keyboard] [data-buttons=guard]")
        expect(guard).to_contain_text(re.compile("^SpaceGuard"))
        page.keyboard.down("Space")
        expect(guard).to_have_attribute("data-held", "")
        page.keyboard.up("Space")
        page.reload()
