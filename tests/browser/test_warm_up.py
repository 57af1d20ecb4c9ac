"""Waiting alone in a room, against a bot, until somebody comes."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_tournament import WATCH_THE_PAGE
from tests.support.browser import sign_up
from tests.support.fighting import POSITIONS, SMALL, figures, is_fighting, open_room

WINDOW = {"viewport": {"width": 700, "height": 520}, "reduced_motion": "reduce"}


@pytest.fixture
def owner(site, visit):
    page = visit(site, **WINDOW)
    page.context.add_init_script(WATCH_THE_PAGE)
    sign_up(page)
    open_room(page)
    page.get_by_role("button", name="Warm up while you wait").click()
    expect(page.locator("[data-battle]")).to_have_attribute("data-phase", "fight")
    return page


def join(site, visit, owner):
    friend = visit(site, owner.url, **SMALL)
    friend.locator("#nickname").fill("Pip")
    friend.locator("#nickname").press("Enter")
    expect(friend.locator(".seat[data-own]")).to_be_visible()
    return friend


def test_a_player_who_warms_up_keeps_their_seat_and_is_called_when_a_friend_comes(site, visit, owner):
    code, own_title = owner.url[-4:], owner.title()
    assert (
        owner.locator("[data-own-panel] [data-name]").text_content()
        in owner.locator(".seat[data-own]").text_content()
    )
    owner.keyboard.down("KeyW")
    owner.wait_for_function(f"() => {POSITIONS}[0].y < -500")
    # With its frames stopped, as in a hidden tab, the fight plays no notes of its own.
    owner.evaluate("window.requestAnimationFrame = () => 0; new Promise((done) => setTimeout(done, 200))")
    owner.evaluate("window.notes = 0")

    friend = join(site, visit, owner)
    expect(owner).to_have_title("⚔ ~Pip is here!")
    expect(owner.locator(".warm-up")).to_contain_text("~Pip is here!")
    assert owner.evaluate("window.notes") > 0
    expect(friend.locator(".seat:not([data-free], [data-away])")).to_have_count(2)

    owner.keyboard.press("Escape")
    expect(owner.locator("[data-launch]")).to_be_visible()
    expect(owner.locator("[data-start-warm-up]")).to_be_hidden()
    expect(owner).to_have_title(own_title)
    assert site.python(f"result = Room.objects.get(code={code!r}).round_id") is None


def test_a_launch_ends_the_warm_up(site, visit, owner):
    friend = join(site, visit, owner)
    expect(owner.locator(".warm-up")).to_contain_text("~Pip is here!")
    # The button is behind the warm-up. A reserved room launches by itself in the same way.
    owner.locator("[data-launch]").dispatch_event("click")
    is_fighting(owner)
    is_fighting(friend)
    expect(owner.locator(".warm-up")).to_be_hidden()
    expect(owner.locator(".fighter")).to_have_count(2)
    assert figures(owner)[1]["name"] == "~Pip"
    expect(owner).not_to_have_title("⚔ ~Pip is here!")
