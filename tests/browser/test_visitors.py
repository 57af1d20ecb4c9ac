"""A friend with no account, and a room with more people than seats."""

from playwright.sync_api import expect

from harness.players import Player, make_visitor
from tests.support.browser import PHONE, sign_up
from tests.support.fighting import SMALL, code_of, knock_out, open_room, start_round


def test_a_visitor_joins_in_one_tap_wins_a_series_and_keeps_the_seat_on_signing_up(site, visit):
    owner = visit(site, **SMALL)
    sign_up(owner)
    owner.goto("/pets")
    owner.locator("main .pet-card").first.click()
    pet = owner.locator("h1").inner_text()
    owner.get_by_role("button", name="Fight a friend with it").click()
    expect(owner.locator(".seat[data-own]")).to_contain_text(pet)
    owner.get_by_role("combobox", name="Series").select_option(label="First to 2")
    owner.get_by_role("combobox", name="Arena").select_option(label="Ring")

    friend = visit(site, owner.url, reduced_motion="reduce", **PHONE)
    name = "~" + friend.locator("#nickname").input_value()
    friend.get_by_role("button", name="Take a seat").tap()
    expect(friend.locator(".seat[data-own]")).to_contain_text(f"{name} visitor", use_inner_text=True)
    expect(friend.locator("[data-terms] .on")).to_have_text(["Ring", "First to 2"])

    start_round(owner, friend)
    knock_out(site, friend, slot=1, foe_slot=0)
    expect(owner.locator("[data-recap-standing]")).to_have_text(f"First to 2: {name} 1, You 0")
    for page in (friend, owner):
        page.get_by_role("button", name="Next round").click()
    expect(friend.locator("[data-recap]")).to_be_hidden()
    knock_out(site, friend, slot=1, foe_slot=0)
    expect(friend.locator("[data-recap-standing]")).to_contain_text("You are the champion")

    friend.locator("[data-recap]").get_by_role("button", name="Sign up and keep my place").tap()
    handle = sign_up(friend, "friend", path=None)
    expect(friend.locator(".seat[data-own]")).to_contain_text(handle)
    expect(friend.locator("[data-scores] tr").first).to_contain_text(f"{handle} ★×1")


def test_the_owner_benches_a_player_for_the_first_in_the_queue(site, visit):
    owner, friend = visit(site, **SMALL), visit(site, **SMALL)
    sign_up(owner)
    handle = sign_up(friend, "friend")
    friend.goto(f"/play/{open_room(owner)}")
    owner.get_by_role("combobox", name="Seats").select_option(label="2 seats")
    expect(friend.locator("[data-terms]")).to_contain_text("2 seats")
    waiting = Player(site.url, code_of(owner), make_visitor(site.url, code_of(owner), "Pip"))
    expect(friend.locator("[data-watcher-list]")).to_contain_text("~Pip queue 1 · visitor")

    owner.get_by_label(f"Options for {handle}").click()
    owner.get_by_role("button", name="Bench").click()
    expect(friend.locator("[data-status]")).to_contain_text("The owner benched you")
    expect(friend.locator(".seats")).to_contain_text("~Pip")
    owner.get_by_role("button", name=f"Let back {handle}").click()
    friend.get_by_role("button", name="Join the queue").click()
    expect(friend.locator("[data-status]")).to_have_text("You are next in the queue for a seat.")
    waiting.close()


def test_the_picker_pages_searches_and_keeps_its_choice(site, visit):
    page = visit(site, **SMALL)
    sign_up(page)
    page.goto("/play")
    cards = page.locator(".pet-picker label")
    page.get_by_role("button", name="Borrow any").click()
    expect(cards).to_have_count(10)
    page.get_by_role("button", name="Next").click()
    expect(page.locator(".picker .pager")).to_contain_text("2 of")
    name = cards.first.locator(".pet-card-name").inner_text()
    cards.first.click()
    page.get_by_label("Search pets").fill("no such pet")
    page.get_by_label("Search pets").press("Enter")
    expect(page.locator(".picker")).to_contain_text("No pet to borrow matches")
    page.get_by_role("button", name="Open a public room").click()
    expect(page.locator(".seat[data-own]")).to_contain_text(name)

    page.get_by_role("combobox", name="Stats").select_option(label="Even stats")
    stranger = visit(site, "/play", **SMALL)
    stranger.get_by_text("Filter by settings").click()
    listed = stranger.get_by_role("link", name=code_of(page))
    stranger.get_by_label("Stats").select_option(label="Real stats")
    expect(listed).to_have_count(0)
    stranger.get_by_label("Stats").select_option(label="Even stats")
    expect(listed).to_contain_text("Even stats")
