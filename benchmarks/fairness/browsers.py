"""Both loops in two real browsers, each behind a delaying proxy. Run `python -m benchmarks.fairness.browsers`.

The players take turns to tap attack. The other's page presses guard as soon as it draws the wind-up, so the
ticks between those two entries of the round's log are that player's loop.
"""

import argparse
import json
import random
import statistics
import tempfile
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from arena.engine import TICK_RATE
from harness.chromium import QUIET_NETWORK, find_chromium
from harness.hosting import ATTACK, GUARD
from harness.laggy_proxy import LaggyProxy
from harness.players import make_accounts
from harness.site import Site

PING, JITTER = 0.05, 0.01
TURNS_A_ROUND = 10
ANSWER = """() => new MutationObserver((changes) => {
  if (!changes.some(({target}) => target.matches(".fighter:not([data-own])[data-pose=wind-up]"))) return;
  for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, {code: "KeyL"}));
}).observe(document.body, {subtree: true, attributeFilter: ["data-pose"]})"""
LAST_LOG = """
from arena.rounds.input_log import entries
round_ = Round.objects.latest("started_at")
result = [entries(round_.log), round_.fighters.filter(stalls__gt=0).exists()]
"""


def open_page(browser: Browser, url: str, account: Any, code: str) -> Page:
    context = browser.new_context(viewport={"width": 480, "height": 360}, reduced_motion="reduce")
    context.add_cookies([{"name": "sessionid", "value": account.cookies["sessionid"], "url": url}])
    page = context.new_page()
    page.goto(f"{url}/play/{code}")
    page.locator(".seat[data-own]").wait_for()
    page.evaluate(ANSWER)
    return page


def play_round(site: Site, pages: list[Page], dice: random.Random) -> tuple[list[float], list[float]]:
    """The host's loops and the other's, in milliseconds. A round whose host stalled gives none."""
    pages[0].get_by_role("button", name="Start the round").click()
    pages[1].locator("[data-battle][data-phase=fight]").wait_for()
    for turn in range(TURNS_A_ROUND):
        pages[turn % 2].keyboard.press("KeyJ")
        pages[0].wait_for_timeout(dice.uniform(900, 1000))
    pages[1].get_by_role("link", name="Leave the room").click()
    pages[1].get_by_role("link", name="Leave and lose").click()
    pages[0].locator("[data-recap]").wait_for()
    log, was_disturbed = site.python(LAST_LOG)
    loops: tuple[list[float], list[float]] = ([], [])
    if was_disturbed:
        print("The host stalled, so this round does not count.")
        return loops
    attacked_at = {}
    for tick, slot, bits in log:
        if bits == ATTACK:
            attacked_at[slot] = tick
        elif bits == GUARD and 1 - slot in attacked_at:
            loops[slot].append((tick - attacked_at.pop(1 - slot)) * 1000 / TICK_RATE)
    return loops


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fairness.browsers", description=__doc__)
    parser.add_argument("--rounds", type=int, default=4)
    rounds, dice = parser.parse_args().rounds, random.Random(1)
    if rounds < 1:
        parser.error("--rounds must be at least 1")
    hosts: list[float] = []
    others: list[float] = []
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(folder) as site,
        LaggyProxy(site.port, PING, JITTER) as proxy,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=find_chromium(), args=QUIET_NETWORK) as browser,
    ):
        accounts = make_accounts(site, 2)
        for _ in range(rounds):
            code = accounts[0].open_room()
            pages = [open_page(browser, proxy.url, account, code) for account in accounts]
            for loops, measured in zip((hosts, others), play_round(site, pages, dice), strict=True):
                loops += measured
            for page in pages:
                page.context.close()
    if not (hosts and others):
        raise SystemExit("One of the pages never answered a wind-up. Run this on an idle machine.")
    figures = {
        "host_loop_ms": round(statistics.fmean(hosts), 1),
        "other_loop_ms": round(statistics.fmean(others), 1),
        "samples": len(hosts + others),
        "unanswered": rounds * TURNS_A_ROUND - len(hosts + others),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
