"""A page of 120 pets in Chromium: the bytes that it loads, and the frames that it misses."""

from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from harness.chromium import QUIET_NETWORK, find_chromium

PETS = 120
SECONDS = 5
FRAME_MS = 1000 / 60

USE_FULL_SHEETS = """sheets => document.querySelectorAll(".pet-card .sprite").forEach((sprite, index) => {
  sprite.style.setProperty("--sheet", `url(${sheets[index].url})`);
  sprite.style.setProperty("--columns", 8);
  sprite.style.setProperty("--rows", sheets[index].rows);
})"""
LOADED = """([folder, pets]) =>
  performance.getEntriesByType("resource").filter(entry => entry.name.includes(folder)).length >= pets"""
TRANSFERS = """() => performance.getEntries().filter(entry => entry.transferSize).map(e => [e.name, e.transferSize])"""
ANIMATING_IN_VIEW = """() => document.getAnimations().filter(({playState, effect}) => {
  const {top, bottom} = effect.target.getBoundingClientRect();
  return playState === "running" && top >= 0 && bottom <= innerHeight;
}).length"""
FRAME_TIMES = """([seconds, scroll]) => new Promise(resolve => {
  const times = [], distance = document.documentElement.scrollHeight - innerHeight;
  requestAnimationFrame(function frame(now) {
    times.push(now);
    const progress = (now - times[0]) / 1000 / seconds;
    if (scroll) scrollTo(0, distance * progress);
    progress < 1 ? requestAnimationFrame(frame) : resolve(times);
  });
})"""


def measure_animation(site_url: str, sheets: list[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """`sheets` holds the `url` and `rows` of each pet's full sheet, in the page's order."""
    if not (path := find_chromium()):
        raise SystemExit("No Chromium on PATH. Install it, or set CHROMIUM to its path.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET_NETWORK)
        return {
            "strips": _measure(browser, site_url, None),
            "full_sheets": _measure(browser, site_url, sheets),
        }


def _measure(browser: Browser, site_url: str, sheets: list[dict[str, Any]] | None) -> dict[str, Any]:
    with browser.new_page(viewport={"width": 1280, "height": 800}, bypass_csp=True) as page:
        statuses: list[int] = []
        page.on("response", lambda response: statuses.append(response.status))
        page.set_default_timeout(300_000)
        page.add_init_script("performance.setResourceTimingBufferSize(1000)")
        page.goto(f"{site_url}/pets?show={PETS}")
        if sheets:
            page.evaluate(USE_FULL_SHEETS, sheets)
        page.wait_for_function(LOADED, arg=["/sheet/" if sheets else "/strip/", PETS], polling=200)
        transfers = page.evaluate(TRANSFERS)
        page.wait_for_timeout(1000)
        still, scrolling = _dropped_percent(page), _dropped_percent(page, scroll=True)
        page.set_viewport_size({"width": 1920, "height": 1200})
        page.add_style_tag(content=":root { zoom: 0.5; --page-width: none }")
        page.wait_for_timeout(1000)
        return {
            "animating": page.evaluate(ANIMATING_IN_VIEW),
            "transferred_mb": round(
                sum(n for url, n in transfers if not (sheets and "/strip/" in url)) / 1e6, 2
            ),
            "dropped_percent": still,
            "dropped_percent_scrolling": scrolling,
            "dropped_percent_all_in_view": _dropped_percent(page),
            "refused": sum(status >= 400 for status in statuses),
        }


def _dropped_percent(page: Page, *, scroll: bool = False) -> float:
    """The share of a 60 Hz display's frames for which the page got no animation frame."""
    times: list[float] = page.evaluate(FRAME_TIMES, [SECONDS, scroll])
    due = round((times[-1] - times[0]) / FRAME_MS)
    return round(100 * (1 - (len(times) - 1) / due), 2)
