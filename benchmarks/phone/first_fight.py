"""From asking for the home page to a pet that answers the stick."""

import time

from benchmarks.phone.device import Phone
from harness.players import HTTP

PAINTED = (
    "new Promise((done) => new PerformanceObserver(() => done()).observe({type: 'paint', buffered: true}))"
)
# The sheet has arrived, so there is a pet to see, and it has left its starting place.
ANSWERS = """async (start) => {
  const pet = document.querySelector(".fighter[data-own]");
  const sheet = new Image();
  sheet.src = getComputedStyle(pet.querySelector(".sprite")).backgroundImage.match(/url\\("(.*?)"/)[1];
  await new Promise((loaded) => { sheet.onload = loaded; });
  while (pet.dataset.x === start) await new Promise(requestAnimationFrame);
}"""


def time_first_fight(phone: Phone) -> dict[str, float]:
    """The person taps "Fight now" as soon as it shows, and pushes the stick as soon as the ring does."""
    page, began = phone.page, time.monotonic()
    page.goto("/", wait_until="commit")
    page.evaluate(PAINTED)
    home = time.monotonic() - began
    # Not by role: that search styles every link, and so fetches art that the page had left for later.
    page.locator(".hero a", has_text="Fight now").tap(no_wait_after=True)
    start = page.locator(".fighter[data-own][data-x]").get_attribute("data-x") or ""
    ring = time.monotonic() - began
    phone.push_stick(-1 if int(start) > 0 else 1, 0)
    page.evaluate(ANSWERS, start)
    seconds, received = time.monotonic() - began, phone.received.total()
    # Chromium does not count a worker's script among the page's traffic.
    received += sum(HTTP.get(worker.url).num_bytes_downloaded for worker in page.workers)
    return {
        "first_fight_s": seconds,
        "first_fight_mb": received / 1e6,
        "home_shown_s": home,
        "ring_shown_s": ring,
        "requests": len(phone.received),
    }
