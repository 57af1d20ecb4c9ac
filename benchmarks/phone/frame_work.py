"""Frames a second, and the work for each, while the phone hosts a room of eight or shows a plain page."""

import json
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, expect

from benchmarks.phone.device import CPU_SLOWED_BY, Phone
from harness.players import Account

SECONDS = 15
WALK = [(1, 0), (0, 1), (-1, 0), (0, -1)]
BOTS = 7
PLAIN_PAGE = Path(__file__).with_name("plain.html")
NOTE_FRAMES = """() => {
  window.drawnAt = [];
  requestAnimationFrame(function note(now) { drawnAt.push(now); requestAnimationFrame(note); });
}"""
NOTE_PAINTINGS = """() => {
  self.drawnAt = [];
  const { prototype } = OffscreenCanvasRenderingContext2D, { clearRect } = prototype;
  let first;
  prototype.clearRect = function (...box) {
    if (this === (first ??= this)) drawnAt.push(performance.now());
    clearRect.apply(this, box);
  };
}"""


def host_a_fight(phone: Phone, account: Account, arena: str) -> None:
    page = phone.page
    page.context.add_cookies(
        [{"name": n, "value": v, "url": account.url} for n, v in account.cookies.items()]
    )
    page.goto(f"/play/{account.open_room()}")
    expect(page.locator(".seat[data-own]")).to_be_visible(timeout=120_000)
    page.get_by_role("combobox", name="Arena").select_option(json.dumps(arena))
    for seated in range(2, BOTS + 2):
        page.get_by_role("button", name="Add hard bot").tap()
        page.locator(".seat:not([data-free])").nth(seated - 1).wait_for()
    page.wait_for_load_state("networkidle")
    page.get_by_role("button", name="Start the round").tap()
    page.locator("[data-battle][data-role=host][data-phase=fight]").wait_for()


def show_plain_page(phone: Phone, sheets: list[str]) -> None:
    phone.page.route("**/plain", lambda route: route.fulfill(path=PLAIN_PAGE))
    phone.page.goto("/plain")
    phone.page.evaluate("(sheets) => show(sheets)", sheets)


def time_frames(browser: Browser, phone: Phone) -> dict[str, float]:
    page = phone.page
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
    for worker in page.workers:
        worker.evaluate(NOTE_PAINTINGS)
    page.evaluate(NOTE_FRAMES)
    for way in islice(cycle(WALK), SECONDS):
        phone.push_stick(*way)
        page.wait_for_timeout(1000)
        phone.let_go()
    timelines = [page.evaluate("drawnAt"), *(worker.evaluate("drawnAt") for worker in page.workers)]
    events = json.loads(browser.stop_tracing())["traceEvents"]
    # A frame counts only if both its sprites and its canvases were drawn.
    frames_a_second = min(1000 * (len(times) - 1) / (times[-1] - times[0]) for times in timelines if times)
    return {
        "frames_a_second": round(frames_a_second, 1),
        "main_thread_ms": round(_busy_ms_a_second(events, "CrRendererMain") / frames_a_second, 2),
        # Chromium does not slow a worker.
        "worker_ms": round(
            CPU_SLOWED_BY * _busy_ms_a_second(events, "DedicatedWorker thread") / frames_a_second, 2
        ),
    }


def _busy_ms_a_second(events: list[dict[str, Any]], thread_name: str) -> float:
    """The CPU time of every task of the threads with that name."""
    threads = {
        (event["pid"], event["tid"])
        for event in events
        if event["name"] == "thread_name" and event["args"]["name"] == thread_name
    }
    tasks = [each for each in events if each["name"] == "RunTask" and (each["pid"], each["tid"]) in threads]
    if not tasks:
        return 0
    starts = [task["ts"] for task in tasks]
    return float(1000 * sum(task.get("tdur", 0) for task in tasks) / (max(starts) - min(starts)))
