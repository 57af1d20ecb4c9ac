from playwright.sync_api import expect

from tests.support.browser import PHONE, sign_up
from tests.support.fighting import SMALL, open_room

PLAYING = "(preview) => preview.getAnimations({subtree: true}).filter((each) => each.playState === 'running').length"
COLOURS = "(previews) => previews.map((each) => each.style.getPropertyValue('--move-main'))"


def test_a_card_previews_its_move_only_while_it_is_pointed_at(site, visit):
    page = visit(site, "/pets")
    page.get_by_label("Signature move").select_option("blink")
    card, preview = page.locator(".pet-card", has_text="Batch"), page.locator(".move-preview")
    expect(page.locator(".pet-card .move:not([data-move=blink])")).to_have_count(0)
    expect(preview).to_have_count(0)
    card.hover()
    expect(preview).to_be_visible()
    assert preview.evaluate(PLAYING) > 1
    page.mouse.move(0, 0)
    expect(preview).to_be_hidden()


def test_every_move_has_a_preview_in_its_pets_colours_that_is_still_under_reduced_motion(site, visit):
    page = visit(site, "/docs")
    previews = page.locator(".move-preview")
    expect(page.locator(".move-preview[style*=--move-main]")).to_have_count(8)
    assert len(set(previews.evaluate_all(COLOURS))) > 4
    # The sprite, and the preview's four parts.
    assert [preview.evaluate(PLAYING) for preview in previews.all()] == [5] * 8
    page.emulate_media(reduced_motion="reduce")
    assert [preview.evaluate(PLAYING) for preview in previews.all()] == [0] * 8


def test_a_room_sets_up_teams_and_an_arena_and_everyone_sees_them(site, visit):
    owner, friend = visit(site, **SMALL), visit(site, **PHONE, reduced_motion="reduce")
    sign_up(owner, "owner")
    sign_up(friend, "friend")
    friend.goto(f"/play/{open_room(owner)}")
    expect(friend.locator(".seat[data-own] .move")).not_to_be_empty()
    owner.get_by_role("combobox", name="Arena").select_option(label="Ruins")
    owner.get_by_role("combobox", name="Teams").select_option(label="2 teams")
    expect(friend.locator("[data-terms] .on")).to_have_text(["Ruins", "2 teams"])

    friend.get_by_label("Your team").select_option(label="Team A")
    expect(owner.locator("[data-team-name]:visible")).to_have_text("Team A")
    expect(owner.locator("[data-status]")).to_contain_text("Everyone is on one team")
    expect(owner.get_by_role("button", name="Start the round")).to_be_disabled()
    owner.get_by_role("button", name="Add easy bot").click()
    expect(friend.locator("[data-team-name]:visible")).to_have_text(["Team A", "Team B"])
    owner.get_by_role("button", name="Start the round").click()
    expect(friend.locator(".fighter")).to_have_count(3)
