import argparse
import json
import random
import tempfile
import time
from typing import Any

from django.conf import settings

from benchmarks import tournament
from harness.entrants import Entrant, make_tournament, press
from harness.players import HTTP, make_accounts
from harness.site import ROOT, Site
from harness.waiting import wait_for

ONE_IN = 16
"""That many never come, as many drop and come back, and as many again drop for good."""
SHORT_DROP_S, FOR_GOOD_S = 6, 10_000
LONGEST_S = 3600


def play(site: Site, players: int, played_as: str, seed: int) -> dict[str, Any]:
    organiser, *accounts = make_accounts(site, players + 1)
    path = make_tournament(organiser, format=played_as, rated="yes", arena="ring")
    for account in accounts:
        press(account, path, "enter")
    dice, few = random.Random(seed), max(1, players // ONE_IN)
    states: dict[str, Any] = {}
    faults = [{"drops": dice.randint(1, 2), "away": away} for away in (SHORT_DROP_S, FOR_GOOD_S) * few]
    entrants = [
        Entrant(site.url, path, account, states, strikes_every=dice.choice([2, 3, 8, 20]), **fault)
        for account, fault in zip(accounts[few:], faults + [{}] * players, strict=False)
    ]
    try:
        wait_for(lambda: all(each.follower.standing for each in entrants), "everyone to open the page")
        press(organiser, path, "start")
        began = time.monotonic()
        _crash_during_the_second_stage(site, path)
        wait_for(lambda: _read(site, path)["status"] != "running", "the end", LONGEST_S)
        seconds = time.monotonic() - began
    finally:
        for entrant in entrants:
            entrant.stop()
    audit = site.python(f"from benchmarks.tournament.audit import audit; result = audit({path[-12:]!r})")
    return {"players": players, "format": played_as, "seconds": round(seconds), **audit}


def _crash_during_the_second_stage(site: Site, path: str) -> None:
    """Once a third of the matches after the first stage are done or open, and a round is being fought."""

    def is_time() -> bool:
        later = [each["status"] for each in _read(site, path)["matches"] if each["stage"]]
        return 3 * later.count("waiting") <= 2 * len(later)

    wait_for(is_time, "the second stage", LONGEST_S)
    running = "result = Round.objects.filter(status='running', batches__isnull=False).exists()"
    wait_for(lambda: site.python(running), "a round to be under way", 120)
    print("Killing the site", flush=True)
    site.kill()
    site.start()


def _read(site: Site, path: str) -> Any:
    time.sleep(1)
    return HTTP.get(f"{site.url}/api{path}", timeout=60).json()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tournament", description=tournament.__doc__)
    parser.add_argument("--players", type=int, default=64, choices=range(6, 129), metavar="6..128")
    parser.add_argument("--format", choices=["duels", "heats"], default="duels")
    parser.add_argument(
        "--seed", type=int, default=1, help="decides how each player fights and when they drop"
    )
    parser.add_argument("--json", action="store_true", help="end with one line of JSON")
    options = parser.parse_args()
    settings.configure(STATIC_DIR=ROOT / "static")
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site:
        figures = play(site, options.players, options.format, options.seed)
        figures["errors_logged"] = site.output.count("Traceback")
    for name, value in figures.items():
        print(f"{name:20}{value}")
    if options.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
