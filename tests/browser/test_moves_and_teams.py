import re

from playwright.sync_api import expect

from harness.waiting import wait_for
from tests.support.browser import PHONE, sign_up
from tests.support.fighting import SMALL, open_room

# How many different pictures it shows in a third of a second.
PICTURES = """async (preview) => {
    const seen = new Set();
    for (let frame = 0; frame < 20; frame++) {
        await new Promise(requestAnimationFrame);
        seen.add(preview.innerHTML + [...preview.querySelectorAll("canvas")].map((each) => each.toDataURL()));
    }
    return seen.size;
}"""


def test_a_card_previews_its_move_only_while_it_is_pointed_at(site, visit):
    page = visit(site, "/pets")
    page.get_by_label("Signature move").select_option("blink")
    card, preview = page.locator(".pet-card", has_text="Batch"), page.locator(".move-preview")
    expect(page.locator(".pet-card .move:not([data-move=blink])")).to_have_count(0)
    expect(preview).to_have_count(0)
    card.hover()
    expect(preview).to_be_visible()
    expect(preview.locator("[data-pose=special]")).to_have_count(1)
    expect(preview.locator(".sprite").first).to_have_css(
        "background-image", re.compile("/battle_sheet/batch-")
    )
    page.mouse.move(0, 0)
    expect(preview).to_be_hidden()


def test_every_move_has_a_preview_that_is_still_under_reduced_motion(site, visit):
    page = visit(site, "/docs", **PHONE)
    previews = page.locator(".move-preview")
    expect(previews).to_have_count(8)
    for preview in previews.all():
        preview.scroll_into_view_if_needed()
        expect(preview.locator(".fighter[data-pose]")).to_have_count(2)
    wait_for(lambda: preview.evaluate(PICTURES) > 1, "it to move")
    page.emulate_media(reduced_motion="reduce")
    wait_for(lambda: preview.evaluate(PICTURES) == 1, "it to be still")


def test_the_guide_draws_each_item_and_hazard(site, visit):
    page = visit(site, "/docs")
    blank = "(look) => !look.getContext('2d').getImageData(0, 0, look.width, look.height).data.some(Boolean)"
    looks = page.locator("canvas.look").all()
    assert len(looks) >= 9
    for look in looks:
        look.scroll_into_view_if_needed()
        wait_for(lambda look=look: not look.evaluate(blank), "its picture")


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
