"""How long players wait for a new host, and for the referee. docs/benchmarks.md has the method."""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from typing import Any

from django.conf import settings

from arena.engine import MAX_FIGHTERS
from benchmarks.report import at_most, make_parser, report
from harness.hosting import Hosting
from harness.players import Player, launch, make_accounts
from harness.site import ROOT, Site
from harness.waiting import wait_for

HARD = 3
TARGETS = {"*.worst": at_most(3)}
Trial = tuple[float, int]
"""The wait in seconds, and how many commands and frames were refused."""


def takeover(site: Site, accounts: list[Any], *, silently: bool) -> Trial:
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
    return waited, sum(len(player.refusals) for player in players)


def verdict(site: Site, accounts: list[Any]) -> Trial:
    """The only person leaves at once, so the referee has a whole round of seven hard bots to play."""
    player = Player(site.url, accounts[0].open_room(), accounts[0])
    for _ in range(MAX_FIGHTERS - 1):
        player.command("add-bot", level=HARD)
    wait_for(lambda: len(player.room["seats"]) == MAX_FIGHTERS)
    launch(player)
    started = time.monotonic()
    player.command("stand")
    player.result()
    return time.monotonic() - started, len(player.refusals)


def main() -> int:
    parser = make_parser("rounds", __doc__)
    options = parser.parse_args()
    settings.configure(STATIC_DIR=ROOT / "static")
    figures = {}
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site:
        accounts = make_accounts(site, 3)
        trials: dict[str, Callable[[], Trial]] = {
            "takeover_after_disconnect_s": lambda: takeover(site, accounts, silently=False),
            "takeover_after_silence_s": lambda: takeover(site, accounts, silently=True),
            "verdict_s": lambda: verdict(site, accounts),
        }
        for name, trial in trials.items():
            seconds, refused = zip(*(trial() for _ in range(5)), strict=True)
            median, worst = round(statistics.median(seconds), 2), round(max(seconds), 2)
            figures[name] = {"median": median, "worst": worst, "refused": sum(refused)}
    return report(figures, TARGETS, as_json=options.json)


if __name__ == "__main__":
    sys.exit(main())
