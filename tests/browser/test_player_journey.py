"""A newcomer's first visit, by links and buttons alone."""

import secrets

from playwright.sync_api import expect

from tests.support.browser import on_both_screens, sign_up
from tests.support.fighting import SMALL, knock_out, open_room, start_round


@on_both_screens
def test_land_practise_sign_up_buy_invite_win_and_watch_the_replay(site, visit, screen):
    page = visit(site, reduced_motion="reduce", **screen)

    def press(role, name):
        control = page.get_by_role(role, name=name).first
        control.tap() if screen.get("has_touch") else control.click()

    press("link", "Fight now")
    expect(page.locator(".fighter")).to_have_count(3)
    press("link", "Leave")

    press("link", "Play with friends")
    press("link", "Get my five pets")
    handle = sign_up(page, path=None)
    press("img", "Menu")
    press("link", "Shop")
    press("button", "Buy an egg")
    expect(page.get_by_role("button", name="Fight with it")).to_be_visible()
    bought = page.locator("h1").inner_text()
    press("button", "Fight with it")
    press("button", "Open a private room")
    expect(page.locator(".seat[data-own]")).to_contain_text(bought)

    friend = visit(site, page.get_by_label("Invite link").input_value(), **SMALL)
    expect(friend.get_by_role("heading", level=1)).to_have_text(f"{handle} challenges you")
    friend.locator("[data-lobby]").get_by_role("link", name="make an account").click()
    sign_up(friend, "friend", path=None)
    start_round(page, friend)
    knock_out(site, page, slot=0, foe_slot=1)
    expect(page.locator("[data-recap-title]")).to_have_text("You win!")
    friend.close()

    with page.expect_popup() as opened:
        press("link", "Replay")
    replay = opened.value
    expect(replay.locator("[property='og:title']")).to_have_attribute("content", f"Watch {handle} fight")
    expect(replay.locator(".fighter")).to_have_count(2)
    replay.get_by_role("button", name="Pause").click()
    replay.get_by_label("Position").press("End")
    expect(replay.locator("[data-recap-title]")).to_have_text(f"{handle} wins")
    replay.close()

    press("button", "Back to the room")
    press("img", "Menu")
    press("link", "Ranks")
    expect(page.locator(".own-rank")).to_contain_text("100 points and 1 win")


def test_a_friend_who_is_watching_a_round_can_join_from_it(site, visit):
    host, friend = visit(site, **SMALL), visit(site, **SMALL)
    sign_up(host)
    code = open_room(host)
    friend.goto(f"/play/{code}")
    expect(host.locator("[data-watching]")).to_have_text("1 watching")
    host.get_by_role("button", name="Add easy bot").click()
    host.get_by_role("button", name="Start the round").click()
    friend.locator(".join-in").get_by_label("Your nickname").fill("Late Larry")
    friend.get_by_role("button", name="Join the next round").click()
    expect(host.locator(".seats")).to_contain_text("~Late Larry")


def test_a_pet_that_the_feed_dropped_stays_in_the_collection_without_a_dead_link(site, visit):
    page, seed = visit(site, reduced_motion="reduce"), secrets.randbelow(2**24)
    site.python(f"""
        from harness.factories import give_pet, store_pet
        user = User.objects.get(handle={sign_up(page)!r})
        User.objects.filter(pk=user.pk).update(fighter=user.collection.first())
        give_pet(user, store_pet({seed}, "Dropped {seed}", listed=False))
    """)
    page.goto("/collection")
    page.get_by_role("button", name=f"Choose Dropped {seed}").click()
    expect(page.locator(".champion h2")).to_contain_text(f"Dropped {seed}")
    expect(page.locator(".collection a")).to_have_count(5)
    expect(page.locator(f"a[href*='dropped-{seed}']")).to_have_count(0)
