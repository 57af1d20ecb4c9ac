import re
from itertools import pairwise
from math import dist

import pytest
from playwright.sync_api import expect

from arena.relay.frames import Report, read_report
from harness.laggy_proxy import LaggyProxy
from harness.waiting import wait_for
from tests.support.browser import sign_up
from tests.support.fighting import (
    POSITIONS,
    SMALL,
    code_of,
    figures,
    has_role,
    is_fighting,
    knock_out,
    open_room,
    start_round,
)

# Rule units a tick, at a speed of 99. Nobody dashes or is hit while these tests look for teleports.
FASTEST_WALK = 62

# Runs after the page's own frame callback, so it sees what that frame will paint.
RECORD = f"""() => {{
  window.film = [];
  addEventListener("keydown", () => film.push("key"), {{capture: true}});
  const record = () => {{
    film.push({{at: performance.now(), fighters: {POSITIONS}}});
    requestAnimationFrame(record);
  }};
  requestAnimationFrame(record);
}}"""

# Headless Chromium never hides a tab. This takes away what a hidden one loses.
HIDEABLE = """
for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
  const schedule = window[name];
  window[name] = (callback, ...rest) => schedule((...values) => window.isHidden || callback(...values), ...rest);
}
"""


@pytest.fixture
def line(site):
    with LaggyProxy(site.port, round_trip=0.15, jitter=0.03) as proxy:
        yield proxy


@pytest.fixture
def duel(site, visit):
    def begin(follower_site=site, host_script=""):
        host, follower = visit(site, **SMALL), visit(follower_site, **SMALL)
        host.add_init_script(host_script)
        sign_up(host)
        sign_up(follower)
        follower.goto(f"/play/{open_room(host)}")
        start_round(host, follower)
        return host, follower

    return begin


def spot(frame, slot):
    return frame["fighters"][slot]["x"], frame["fighters"][slot]["y"]


def film_a_walk(site, host, follower):
    """What the follower sees while both walk up and down, from a fresh start in the plain ring."""
    site.rewind(code_of(host))
    follower.wait_for_timeout(1500)
    follower.evaluate("film.length = 0")
    wait_for(lambda: follower.evaluate("film.length > 1"))
    for key in ["KeyW", "KeyS"] * 4:
        for page in (follower, host):
            page.keyboard.down(key)
        follower.wait_for_timeout(400)
        for page in (follower, host):
            page.keyboard.up(key)
    return follower.evaluate("film")


def faults_in(film):
    pressed, frames = film.index("key"), [frame for frame in film if frame != "key"]
    if spot(frames[pressed], 1)[1] >= spot(frames[pressed - 1], 1)[1]:
        yield "the pet did not answer on the next frame"
    for slot in (0, 1):
        steps = [
            (dist(spot(a, slot), spot(b, slot)), (b["at"] - a["at"]) * 0.06) for a, b in pairwise(frames)
        ]
        if sum(moved for moved, _ in steps) < 3000:
            yield f"slot {slot} hardly moved"
        # Catching up may be twice a walk, and a frame is stamped a little after it is drawn. A wrong guess at
        # a turn is over a body wide, so fading it out may add half of one.
        if any(moved > FASTEST_WALK * (2 * ticks + 3) + 460 for moved, ticks in steps):
            yield f"slot {slot} teleported"


def test_on_a_bad_line_your_pet_answers_on_the_next_frame_and_nobody_teleports(site, duel, line):
    host, follower = duel(line)
    assert int(follower.locator("[data-ping]").inner_text().removesuffix(" ms")) >= 90
    assert wait_for(lambda: figures(host)[1]["pingMs"], "the ping") >= 90
    follower.evaluate(RECORD)
    # A busy machine can freeze the host, and then pets really do jump. One smooth take shows what the code can do.
    for _ in range(4):
        if not (faults := list(faults_in(film_a_walk(site, host, follower)))):
            break
    assert faults == []

    def gap(slot):
        return dist(*(spot({"fighters": page.evaluate(POSITIONS)}, slot) for page in (host, follower)))

    wait_for(lambda: max(gap(0), gap(1)) < 5, "the follower's picture to settle on the host's")


def test_a_hidden_host_keeps_the_round_running(site, duel):
    host, follower = duel(host_script=HIDEABLE)
    host.evaluate("window.isHidden = true")
    site.python(f"Fighter.objects.filter(round__room__code={code_of(host)!r}).update(stalls=0)")
    site.rewind(code_of(host))
    expect(follower.locator("[data-clock]")).to_have_text(re.compile("0:0[0-4]"))
    frozen = host.locator("[data-clock]").inner_text()
    expect(follower.locator("[data-clock]")).to_have_text(re.compile(r"0:(0[5-9]|[1-5])"))
    has_role(follower, "follower")
    assert host.locator("[data-clock]").inner_text() == frozen


def test_a_round_survives_a_dropped_line_a_reload_a_second_tab_and_its_host_leaving(site, duel, line):
    host, follower = duel(line)
    line.cut()
    expect(follower.locator("[data-notice]")).to_contain_text("Reconnecting")
    expect(follower.locator("[data-notice]")).to_be_empty()

    site.rewind(code_of(host))
    follower.reload()
    is_fighting(follower)
    site.rewind(code_of(host))
    second_tab = follower.context.new_page()
    second_tab.goto(follower.url)
    expect(follower.locator("[data-closed]")).to_contain_text("another tab")
    is_fighting(second_tab)

    site.rewind(code_of(host))
    host.close()
    has_role(second_tab, "host")
    knock_out(site, second_tab, slot=1, foe_slot=0)
    expect(second_tab.locator("[data-placings] tr").first).to_contain_text("+100")
    expect(second_tab.locator("[data-recap-title]")).to_have_text("You win!")


def test_a_new_host_reports_an_ending_that_the_old_one_kept_quiet_about(site, visit):
    reports = visit(site).evaluate("""async () => {
      const rules = await import("/static/arena/rules/v1-adapter.js");
      const { Host } = await import("/static/arena/net/host.js");
      const fighter = { stats: { power: 50, speed: 50, defense: 50, stamina: 50 }, bot: 0 };
      const order = { epoch: 2, tick: 3000, log: [[10, 0, rules.FORFEIT]] };
      const sent = [];
      new Host(rules, { seed: 1, fighters: [fighter, fighter] }, order, 0, (frame) => sent.push(frame)).beat(20);
      return sent.map((frame) => [...new Uint8Array(frame)]);
    }""")
    assert [read_report(bytes(frame)) for frame in reports] == [Report(2, 3000, True, [])]
