"""How long players wait for a new host, and for the referee. docs/benchmarks.md has the method."""

import argparse
import json
import statistics
import tempfile
import time
from collections.abc import Callable
from typing import Any

from django.conf import settings

from arena.engine import MAX_FIGHTERS
from harness.hosting import Hosting
from harness.players import Player, launch, make_accounts
from harness.site import ROOT, Site
from harness.waiting import wait_for

HARD = 3


def takeover(site: Site, accounts: list[Any], *, silently: bool) -> float:
    """From the old host's last act to the first snapshot of the new one, as a third player sees it."""
    code = accounts[0].open_room()
    host, heir, witness = players = [Player(site.url, code, account) for account in accounts]
    hostings = [Hosting(host), Hosting(heir)]
    launch(*players)
    wait_for(lambda: len(witness.snapshots) > 10)
    hostings[0].stop()
    started = time.monotonic()
    if not silently:
        host.close()
    wait_for(lambda: witness.snapshots[-1].epoch > host.order["epoch"])
    waited = time.monotonic() - started
    hostings[1].stop()
    for player in players:
        player.close()
    return waited


def verdict(site: Site, accounts: list[Any]) -> float:
    """The only person leaves at once, so the referee has a whole round of seven hard bots to play."""
    player = Player(site.url, accounts[0].open_room(), accounts[0])
    for _ in range(MAX_FIGHTERS - 1):
        player.command("add-bot", level=HARD)
    wait_for(lambda: len(player.room["seats"]) == MAX_FIGHTERS)
    launch(player)
    started = time.monotonic()
    player.command("stand")
    player.result()
    return time.monotonic() - started


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.rounds", description=__doc__)
    parser.add_argument("--json", action="store_true", help="end with one line of JSON")
    options = parser.parse_args()
    settings.configure(STATIC_DIR=ROOT / "static")
    figures = {}
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site:
        accounts = make_accounts(site, 3)
        trials: dict[str, Callable[[], float]] = {
            "takeover_after_disconnect_s": lambda: takeover(site, accounts, silently=False),
            "takeover_after_silence_s": lambda: takeover(site, accounts, silently=True),
            "verdict_s": lambda: verdict(site, accounts),
        }
        for name, trial in trials.items():
            seconds = [trial() for _ in range(5)]
            figures[name] = {"median": round(statistics.median(seconds), 2), "worst": round(max(seconds), 2)}
            print(f"{name:30}{figures[name]}")
    if options.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
