import sys
import tempfile
from collections.abc import Sequence
from contextlib import closing
from itertools import cycle, islice
from statistics import median
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from arena.arenas import ARENAS
from benchmarks import phone
from benchmarks.pet_art import add_art_option, load_sheets
from benchmarks.phone.device import Phone
from benchmarks.phone.first_fight import time_first_fight
from benchmarks.phone.frame_work import host_a_fight, show_plain_page, time_frames
from benchmarks.report import at_least, at_most, make_parser, report, under
from harness.chromium import QUIET_NETWORK, find_chromium
from harness.feed import Feed
from harness.players import HTTP, make_accounts
from harness.site import Site
from harness.waiting import wait_for

PETS = 20
TARGETS = {
    "first-fight": {"first_fight_s": under(5), "first_fight_mb": under(0.6)},
    "frames": {"frames_ratio": at_least(0.9), "main_thread_ratio": at_most(1.6)},
}
# Pets with the same art would share their files, and the phone would fetch those once.
OWN_FILES = """
from pets.files import read_file, write_file
for pet in Pet.objects.all():
    for field in ("strip", "battle_sheet"):
        folder, _, name = getattr(pet, field).name.rpartition("/")
        copy = write_file(f"{folder}/{pet.pk:08x}{name[8:]}", read_file(f"{folder}/{name}"))
        Pet.objects.filter(pk=pet.pk).update(**{field: copy})
"""


def medians(runs: Sequence[dict[str, float]]) -> dict[str, float]:
    figures = {name: round(median(run[name] for run in runs), 2) for name in runs[0]}
    return figures | {"refused": sum(run["refused"] for run in runs)}


def first_fights(browser: Browser, site: Site, trials: int) -> dict[str, float]:
    runs = []
    for _ in range(trials):
        with closing((device := Phone(browser, site.url)).page):
            runs.append(time_first_fight(device) | {"refused": device.refused})
    return medians(runs)


def frames(browser: Browser, site: Site, arena: str | None, trials: int) -> dict[str, Any]:
    """Unless an arena is given, one fight in each finds the worst. Each trial then has a fight and the plain page."""
    accounts = make_accounts(site, len(ARENAS) + trials)
    site.python("OwnedPet.objects.update(rarity='legendary')")
    sheets = site.python("result = [pet.battle_sheet_url for pet in Pet.objects.all()[:8]]")

    def measure(name: str | None) -> dict[str, float]:
        with closing((device := Phone(browser, site.url)).page):
            if name:
                host_a_fight(device, accounts.pop(), name)
            else:
                show_plain_page(device, sheets)
            return time_frames(browser, device) | {"refused": device.refused}

    arenas = {} if arena else {name: measure(name) for name in ARENAS}
    worst = arena or max(arenas, key=lambda name: arenas[name]["main_thread_ms"])
    fights, plains = zip(*((measure(worst), measure(None)) for _ in range(trials)), strict=True)

    def ratio(name: str) -> float:
        ratios: list[float] = [fight[name] / plain[name] for fight, plain in zip(fights, plains, strict=True)]
        return round(median(ratios), 2)

    return {
        "frames_ratio": ratio("frames_a_second"),
        "main_thread_ratio": ratio("main_thread_ms"),
        "worst_arena": worst,
        "fight": medians(fights),
        "plain_page": medians(plains),
        "arenas": arenas,
    }


def main() -> int:
    parser = make_parser("phone", phone.__doc__)
    parser.add_argument("--only", choices=TARGETS)
    parser.add_argument("--arena", choices=ARENAS, help="time the frames of this arena alone")
    parser.add_argument("--trials", type=int, default=3, choices=range(1, 100), metavar="1..99")
    add_art_option(parser)
    options = parser.parse_args()
    if not (chromium := find_chromium()):
        raise SystemExit("No Chromium on PATH. Install it, or set CHROMIUM to its path.")
    figures: dict[str, Any] = {}
    with Feed() as feed, tempfile.TemporaryDirectory() as folder:
        for number, sheet in enumerate(islice(cycle(load_sheets(options.art)), PETS)):
            feed.add(f"pet-{number}", sheet)
        with Site(folder, FEED_URL=feed.url) as site, sync_playwright() as playwright:
            wait_for(lambda: HTTP.get(f"{site.url}/api/pets").json()["total"] == PETS, "the pets", 600)
            site.python(OWN_FILES)
            browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_NETWORK)
            if options.only != "frames":
                figures |= first_fights(browser, site, options.trials)
            if options.only != "first-fight":
                figures |= frames(browser, site, options.arena, options.trials)
    targets = TARGETS[options.only] if options.only else TARGETS["first-fight"] | TARGETS["frames"]
    return report(figures, targets, as_json=options.json)


if __name__ == "__main__":
    sys.exit(main())
