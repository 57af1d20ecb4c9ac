import socket
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.support.browser import sign_up
from tests.support.fighting import SMALL, has_role, is_fighting, knock_out, open_room, start_round


def test_two_newcomers_fight_and_the_winner_is_ranked(site, visit):
    host, follower = visit(site, **SMALL), visit(site, **SMALL)
    loser, winner = sign_up(host, "host"), sign_up(follower, "follower")
    for page in (host, follower):
        page.goto("/collection")
        expect(page.locator("main .pet-card")).to_have_count(5)

    code = open_room(host)
    follower.goto("/play")
    expect(follower.locator("main")).not_to_contain_text(code)
    follower.get_by_label("Got a code?").fill(f" {code.lower()} ")
    follower.get_by_role("button", name="Join").click()
    start_round(host, follower)
    knock_out(site, follower, slot=1, foe_slot=0)

    expect(follower.locator("[data-recap-title]")).to_have_text("You win!")
    expect(host.locator("[data-recap-title]")).to_have_text(f"{winner} wins")
    expect(follower.locator("[data-placings] tr").first).to_contain_text("+100")

    stranger = visit(site, "/leaderboard", **SMALL)
    for handle, points, wins in [(winner, "100", "1"), (loser, "0", "0")]:
        stranger.goto(f"/players/{handle}")
        expect(stranger.locator(".totals")).to_contain_text(f"Points{points} Wins{wins}")
    stranger.goto("/leaderboard")
    row = stranger.get_by_role("row").filter(has_text=winner)
    expect(row.locator(".points")).to_have_text("100")
    expect(row.locator(".wins")).to_have_text("1")
    stranger.goto(follower.locator("[data-replay]").get_attribute("href"))
    expect(stranger.locator(".fighter")).to_have_count(2)
    stranger.close()

    next_pet = follower.locator("[data-next-pet] option").last.inner_text().partition(" · ")[0]
    follower.get_by_label("Pet for the next round").select_option(index=4)
    follower.get_by_role("button", name="Rematch").click()
    expect(follower.locator("[data-rematch]")).to_contain_text("Waiting for 1")
    host.get_by_role("button", name="Rematch").click()
    expect(follower.locator("[data-recap]")).to_be_hidden()
    expect(follower.locator("[data-own-panel] [data-name]")).to_have_text(next_pet)


def test_an_invited_stranger_watches_then_signs_up_and_is_seated(site, visit):
    host = visit(site, **SMALL)
    sign_up(host)
    code = open_room(host)
    friend = visit(site, f"/play/{code}", **SMALL)
    expect(host.locator("[data-watching]")).to_have_text("1 watching")
    friend.locator("[data-lobby]").get_by_role("link", name="make an account").click()
    handle = sign_up(friend, path=None)
    expect(host.locator(".seats")).to_contain_text(handle)

    host.get_by_label(f"Options for {handle}").click()
    host.get_by_role("button", name="Remove from the room").click()
    expect(friend.locator("[data-closed]")).to_contain_text("The owner removed you")


def test_the_lobby_lists_a_public_room_without_a_reload(site, visit):
    watcher, host = visit(site, "/play", **SMALL), visit(site, **SMALL)
    handle = sign_up(host)
    open_room(host, "public")
    host.get_by_role("button", name="Add easy bot").click()
    expect(watcher.get_by_role("link", name=handle)).to_contain_text("2/8")

    host.get_by_role("button", name="Start the round").click()
    expect(watcher.get_by_role("link", name=handle)).to_contain_text("fighting")
    watcher.get_by_role("link", name=handle).click()
    has_role(watcher, "watcher")
    expect(watcher.locator("[data-clock]")).not_to_have_text("0:00")


def test_the_invite_is_copied_on_a_plain_http_address(site, visit):
    lan = SimpleNamespace(url=f"http://{socket.gethostname().partition('.')[0].lower()}.lan:{site.port}")
    page = visit(lan, **SMALL)
    sign_up(page)
    code = open_room(page)
    assert page.evaluate("navigator.clipboard") is None
    page.get_by_role("button", name="Copy invite").click()
    expect(page.get_by_role("button", name="Copied!")).to_be_visible()
    page.goto("/play")
    page.get_by_label("Got a code?").press("ControlOrMeta+v")
    expect(page.get_by_label("Got a code?")).to_have_value(f"{lan.url}/play/{code}")
    page.get_by_role("button", name="Join").click()
    expect(page).to_have_url(f"{lan.url}/play/{code}")


@pytest.fixture
def pair(site, visit):
    owner, friend = visit(site, **SMALL), visit(site, **SMALL)
    sign_up(owner)
    handle = sign_up(friend, "friend")
    friend.goto(f"/play/{open_room(owner)}")
    return owner, friend, handle


def test_leaving_a_live_round_asks_first_and_the_recap_says_who_left(pair):
    owner, friend, handle = pair
    expect(owner.locator(".seat").filter(has_text=handle)).to_contain_text(" ms")
    start_round(owner, friend)
    friend.get_by_role("link", name="Leave the room").click()
    friend.get_by_role("button", name="Keep fighting").click()
    is_fighting(friend)
    expect(owner.locator("[data-battle]")).to_have_attribute("data-phase", "fight")

    friend.get_by_role("link", name="Leave the room").click()
    friend.locator("[data-forfeit]").click()
    expect(owner.locator("[data-placings] tr").last).to_contain_text("left the fight")
    expect(owner.locator("[data-placings] tr").first).to_contain_text("+10")
    expect(owner.locator("[data-recap-note]")).to_contain_text("did not fight")


def test_a_rival_who_drops_out_is_marked_until_they_are_back(pair):
    owner, friend, handle = pair
    start_round(owner, friend)
    room = friend.url
    friend.goto("about:blank")
    expect(owner.locator("[data-notice]")).to_contain_text(f"{handle} lost their connection")
    friend.goto(room)
    expect(owner.locator("[data-notice]")).to_be_empty()


def test_signing_out_in_another_tab_turns_the_room_tab_into_a_watcher(pair):
    owner, friend, _ = pair
    expect(friend.locator(".seat[data-own]")).to_be_visible()
    other_tab = friend.context.new_page()
    other_tab.goto("/auth/signout")
    other_tab.locator("main").get_by_role("button", name="Sign out").click()
    expect(friend.locator("[data-lobby]").get_by_label("Your nickname")).to_be_visible()
    expect(owner.locator(".seat[data-away]")).to_have_count(1)
