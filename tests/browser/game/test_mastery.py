"""A level and an achievement, from a round's recap to the profile and the ring."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, sign_up
from tests.support.fighting import SMALL, code_of, open_room, start_round

# The rival plays, and the referee then finds it knocked out.
FINISH = """
    from arena.rooms.locking import locked_room
    from arena.rounds import hosting
    from harness.head_start import fight_log
    from arena.rounds.input_log import entry
    with locked_room(Room.objects.get(code={code!r}).pk) as room:
        round_ = room.round
        log, round_.ticks = fight_log(round_, 0, 1, health=0)
        round_.log, round_.samples = entry(0, 1, 1) * 10 + entry(0, 1, 0) + log, b""
        round_.host_process, round_.host_connection, round_.host_slot = "", "", None
        hosting.finish_from_log(round_)
"""


def test_a_first_win_is_told_in_the_recap_and_leaves_a_banner_and_a_link_to_its_replay(site, visit):
    page, rival = visit(site, reduced_motion="reduce", **PHONE), visit(site, **SMALL)
    handle = sign_up(page)
    sign_up(rival)
    rival.goto(f"/play/{open_room(page)}")
    start_round(page, rival)
    expect(page.locator(".fighter .banner:visible")).to_have_count(0)
    site.python(FINISH.format(code=code_of(page)))

    earned = page.locator("[data-recap-earned]")
    expect(earned).to_contain_text("reached level 2")
    expect(earned).to_contain_text("Achievement: Off the mark")
    expect(page.get_by_role("button", name="Rematch")).to_be_in_viewport(ratio=1)
    for each in (page, rival):
        each.get_by_role("button", name="Rematch").click()
    expect(rival.locator(".fighter .banner:visible")).to_have_attribute("data-level", "2")
    expect(earned).to_be_empty()

    rival.goto(f"/players/{handle}")
    rival.get_by_role("link", name="Off the mark").click()
    expect(rival.locator(".fighter")).to_have_count(2)
    expect(rival.locator(".fighter .banner:visible")).to_have_count(0)
