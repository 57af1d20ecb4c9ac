"""The main thread's work for each frame, while the phone hosts a room of eight."""

import json
from bisect import bisect_right
from itertools import cycle, islice
from typing import Any

from playwright.sync_api import Browser, expect

from arena.arenas import ARENAS
from benchmarks.phone.device import Phone
from harness.players import Account

SECONDS = 15
WALK = [(1, 0), (0, 1), (-1, 0), (0, -1)]
BOTS = 7


def time_frames(browser: Browser, phone: Phone, account: Account, arena: str) -> dict[str, float]:
    page = phone.page
    page.context.add_cookies(
        [{"name": n, "value": v, "url": account.url} for n, v in account.cookies.items()]
    )
    page.goto(f"/play/{account.open_room()}")
    expect(page.locator(".seat[data-own]")).to_be_visible(timeout=120_000)
    page.get_by_role("combobox", name="Arena").select_option(label=ARENAS[arena].title)
    for seated in range(2, BOTS + 2):
        page.get_by_role("button", name="Add hard bot").tap()
        page.locator(".seat:not([data-free])").nth(seated - 1).wait_for()
    page.wait_for_load_state("networkidle")
    page.get_by_role("button", name="Start the round").tap()
    page.locator("[data-battle][data-role=host][data-phase=fight]").wait_for()
    browser.start_tracing(
        page=page, categories=["disabled-by-default-devtools.timeline", "devtools.timeline"]
    )
    for way in islice(cycle(WALK), SECONDS):
        phone.push_stick(*way)
        page.wait_for_timeout(1000)
        phone.let_go()
    work = sorted(_work_by_frame(json.loads(browser.stop_tracing())["traceEvents"]))
    return {
        "frame_work_p95_ms": round(work[int(0.95 * len(work))], 1),
        "frame_work_median_ms": round(work[len(work) // 2], 1),
        "frames": len(work),
    }


def _work_by_frame(events: list[dict[str, Any]]) -> list[float]:
    """The CPU time of every task of the main thread, in ms, added to the frame that is drawn next or by it."""
    drawn = [event for event in events if event["name"] == "FireAnimationFrame"]
    thread = drawn[0]["pid"], drawn[0]["tid"]
    tasks = sorted(
        (event["ts"], event.get("tdur", 0))
        for event in events
        if event["name"] == "RunTask" and (event["pid"], event["tid"]) == thread
    )
    draws = {bisect_right(tasks, (event["ts"], float("inf"))) - 1 for event in drawn}
    frames, spent = [], 0.0
    for number, (_, microseconds) in enumerate(tasks):
        spent += microseconds / 1000
        if number in draws:
            frames.append(spent)
            spent = 0
    return frames
