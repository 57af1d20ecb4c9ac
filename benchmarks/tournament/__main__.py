import random
import re
import sys
import tempfile
import time
from typing import Any

from django.conf import settings

from benchmarks import tournament
from benchmarks.report import exactly, make_parser, report, under
from harness.entrants import Entrant, make_tournament, press
from harness.players import HTTP, make_accounts
from harness.site import ROOT, Site
from harness.waiting import wait_for

ONE_IN = 16
"""That many never come, as many drop and come back, and as many again drop for good."""
SHORT_DROP_S, FOR_GOOD_S = 6, 10_000
LONGEST_S = 3600
TARGETS = {
    "finished": exactly(True),
    "champions": exactly(1),
    "doubled": exactly(0),
    "idle_p95_s": under(10),
    "errors_logged": exactly(0),
}
# An error's line with the traceback that may follow it, or a traceback alone.
LOGGED_ERROR = re.compile(r"^\S+ \S+ (?:ERROR|CRITICAL) .*(?:\nTraceback)?|Traceback", re.MULTILINE)


class Bracket:
    """The tournament as the API gives it, asked for once a second."""

    def __init__(self, site: Site, path: str) -> None:
        self.url, self.refused = f"{site.url}/api{path}", 0

    def read(self) -> Any:
        return wait_for(self._ask, "the API to answer")

    def _ask(self) -> Any:
        time.sleep(1)
        reply = HTTP.get(self.url, timeout=60)
        self.refused += not reply.is_success
        return reply.is_success and reply.json()


def play(site: Site, players: int, played_as: str, seed: int) -> dict[str, Any]:
    organiser, *accounts = make_accounts(site, players + 1)
    path = make_tournament(organiser, format=played_as, rated="yes", arena="ring")
    late = accounts.pop() if played_as == "swiss" else None
    for account in accounts:
        press(account, path, "enter")
    dice, few = random.Random(seed), max(1, players // ONE_IN)
    states: dict[str, Any] = {}
    faults = [{"drops": dice.randint(1, 2), "away": away} for away in (SHORT_DROP_S, FOR_GOOD_S) * few]
    entrants = [
        Entrant(site.url, path, account, states, strikes_every=dice.choice([2, 3, 8, 20]), **fault)
        for account, fault in zip(accounts[few:], faults + [{}] * players, strict=False)
    ]
    bracket = Bracket(site, path)
    try:
        wait_for(lambda: all(each.follower.standing for each in entrants), "everyone to open the page")
        press(organiser, path, "start")
        began = time.monotonic()
        if late:
            press(late, path, "enter")
            entrants.append(Entrant(site.url, path, late, states))
        _crash_during_the_second_stage(site, bracket)
        wait_for(lambda: bracket.read()["status"] != "running", "the end", LONGEST_S)
        seconds = time.monotonic() - began
    finally:
        for entrant in entrants:
            entrant.stop()
    audit = site.python(f"from benchmarks.tournament.audit import audit; result = audit({path[-12:]!r})")
    # Socket refusals have no target, because a player may rightly be sent away from a match that is over.
    socket_refusals = sum(entrant.refusals for entrant in entrants)
    refusals = {"refused": bracket.refused, "socket_refusals": socket_refusals}
    return {"players": players, "format": played_as, "seconds": round(seconds), **refusals, **audit}


def _crash_during_the_second_stage(site: Site, bracket: Bracket) -> None:
    """Once a third of the matches after the first stage are done or open, and a round is being fought."""

    def is_time() -> bool:
        later = [each["status"] for each in bracket.read()["matches"] if each["stage"]]
        return bool(later) and 3 * later.count("waiting") <= 2 * len(later)

    wait_for(is_time, "the second stage", LONGEST_S)
    running = "result = Round.objects.filter(status='running', batches__isnull=False).exists()"
    wait_for(lambda: site.python(running), "a round to be under way", 120)
    print("Killing the site", flush=True)
    site.kill()
    site.start()


def main() -> int:
    parser = make_parser("tournament", tournament.__doc__)
    parser.add_argument("--players", type=int, default=64, choices=range(6, 129), metavar="6..128")
    parser.add_argument("--format", choices=["duels", "heats", "swiss"], default="duels")
    parser.add_argument(
        "--seed", type=int, default=1, help="decides how each player fights and when they drop"
    )
    options = parser.parse_args()
    settings.configure(STATIC_DIR=ROOT / "static")
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site:
        figures = play(site, options.players, options.format, options.seed)
        figures["errors_logged"] = len(LOGGED_ERROR.findall(site.output))
    targets = TARGETS | (
        {"sat_out": exactly(0), "rematches": exactly(0)} if options.format == "swiss" else {}
    )
    return report(figures, targets, as_json=options.json)


if __name__ == "__main__":
    sys.exit(main())
