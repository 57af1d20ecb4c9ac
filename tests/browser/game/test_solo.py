"""A daily challenge from its page to its board, through the relay and the referee."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, sign_up

# The player's pet starts on either side, and wins by walking to the dummy with attack held.
FOE_IS_LEFT = "Number(document.querySelector('.fighter[data-slot=\"1\"]').dataset.x) < 0"


@pytest.fixture
def easy_day(site):
    site.python("from tests.support.solo import easy_challenge; easy_challenge()")
    yield
    site.python("Run.objects.exclude(challenge=None).delete(); Challenge.objects.all().delete()")


def walk_up_and_win(page, heading="Challenge cleared!"):
    expect(page.locator("[data-battle]")).to_have_attribute("data-phase", "fight")
    keys = ["KeyA" if page.evaluate(FOE_IS_LEFT) else "KeyD", "KeyJ"]
    for key in keys:
        page.keyboard.down(key)
    expect(page.get_by_role("heading", name=heading)).to_be_visible()
    for key in keys:
        page.keyboard.up(key)


def test_a_win_reaches_the_board_with_a_streak_a_result_to_paste_and_a_replay(site, visit, easy_day):
    page = visit(site, reduced_motion="reduce", **PHONE)
    handle = sign_up(page)
    page.goto("/daily")
    page.get_by_role("button", name="Fight").click()
    walk_up_and_win(page)
    expect(page.locator("[data-recap-note]")).to_contain_text("You are #1 of 1. Streak: 1.")
    page.get_by_role("link", name="See the board").click()
    expect(page.locator(".solo-board")).to_be_in_viewport()
    expect(page.locator("#best-text")).to_contain_text(f"#1 of 1\n{site.url}/daily/")
    page.get_by_role("link", name=f"Watch the run of {handle}").click()
    expect(page.locator(".fighter")).to_have_count(2)


def test_a_dropped_line_leads_back_to_the_briefing(site, visit, easy_day):
    page, lines = visit(site, reduced_motion="reduce"), []
    sign_up(page)
    page.route_web_socket("**/ws/daily/**", lambda line: (lines.append(line), line.connect_to_server()))
    page.goto("/daily")
    page.get_by_role("button", name="Fight").click()
    expect(page.locator(".fighter")).to_have_count(2)
    lines[0].close(code=1001)
    expect(page.locator("[data-problem]")).to_contain_text("The connection was lost")
    page.get_by_role("button", name="Fight").click()
    expect(page.locator(".fighter")).to_have_count(2)


def test_a_visitors_run_rides_out_a_stall_and_a_dead_line_and_its_stars_survive_signing_up(site, visit):
    page = visit(site, "/gauntlet/opening-bell", reduced_motion="reduce", **PHONE)

    def weaken_the_foe(route):
        dealt = route.fetch().json()
        dealt["round"]["setup"]["fighters"][1]["role"] = {"behaviour": "dummy", "health": 1}
        site.python(
            f"Round.objects.filter(pk={dealt['round']['id']!r}).update(setup={dealt['round']['setup']!r})"
        )
        starts.append(dealt)
        route.fulfill(json=dealt)

    starts = []
    page.route("**/runs", weaken_the_foe)
    page.get_by_role("button", name="Fight").evaluate("(button) => { button.click(); button.click(); }")
    expect(page.locator(".fighter")).to_have_count(2)
    page.evaluate("for (const end = Date.now() + 2700; Date.now() < end; );")
    page.context.set_offline(True)
    walk_up_and_win(page, "Stage cleared!")
    expect(page.locator("[data-recap-note]")).to_contain_text("Keep this page open")
    page.context.set_offline(False)
    expect(page.locator("[data-recap-note]")).to_contain_text("Sign up to keep your stars")
    assert len(starts) == 1

    page.get_by_role("link", name="The map", exact=True).click()
    stars = page.locator(".solo-gold").inner_text()
    page.get_by_role("link", name="sign up", exact=True).click()
    sign_up(page, path=None)
    expect(page.locator(".solo-head")).to_contain_text(f"1 of 25 stages cleared, and {stars} of 75 stars")
