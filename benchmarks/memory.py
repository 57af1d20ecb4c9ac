"""How much memory `make run` holds when it is idle, after a sign-up, a fight and a purchase."""

import re
import sys
import tempfile
import time
from statistics import median

import psutil
from django.conf import settings

from benchmarks.report import at_most, make_parser, report
from foundation.concurrency import HELPER_IDLES_FOR
from harness.hosting import Hosting
from harness.players import Account, Player, launch, make_accounts
from harness.site import ROOT, Site

PAGES = (
    "/",
    "/pets",
    "/play",
    "/leaderboard",
    "/docs",
    "/tournaments",
    "/collection",
    "/pets/batch/preview.png",
)


def use(site: Site) -> None:
    accounts = make_accounts(site, 2)
    form = {"username": "newcomer", "email": "newcomer@example.com", "password1": "a long enough phrase"}
    assert Account(site.url, "", "").request("POST", "/auth/signup", data=form).is_redirect
    for path in PAGES:
        accounts[0].request("GET", path).raise_for_status()

    code = accounts[0].open_room()
    host, follower = (Player(site.url, code, account) for account in accounts)
    hosting = Hosting(host)
    launch(host, follower)
    follower.command("stand")
    host.result()
    hosting.stop()
    for player in (host, follower):
        player.close()

    offer = re.findall(
        r'<input[^>]* name="(\w+)"[^>]* value="([^"]*)"', accounts[0].request("GET", "/shop").text
    )
    accounts[0].request("POST", "/shop", data=dict(offer))
    assert site.python("result = Purchase.objects.count()") == 1


def measure() -> dict[str, float]:
    """PSS in MB, by process. It counts a page that several of them share only once."""
    with tempfile.TemporaryDirectory() as folder, Site(folder, DATABASE_URL="", REDIS_URL="") as site:
        site.wait_until_stocked()
        use(site)
        site.shell.close()  # it would take a share of the libraries' pages
        time.sleep(HELPER_IDLES_FOR + 3)
        main = psutil.Process(site.process.pid)
        return {
            " ".join(each.cmdline())[-70:].strip(): round(each.memory_full_info().pss / 1e6, 1)
            for each in (main, *main.children(recursive=True))
        }


def main() -> int:
    parser = make_parser("memory", __doc__)
    parser.add_argument("--trials", type=int, default=3, choices=range(1, 100), metavar="1..99")
    options = parser.parse_args()
    settings.configure(STATIC_DIR=ROOT / "static")  # where the scripted host finds the rules
    trials = [measure() for _ in range(options.trials)]
    figures = {"idle_pss_mb": round(median(sum(each.values()) for each in trials)), "processes": trials[-1]}
    return report(figures, {"idle_pss_mb": at_most(300)}, as_json=options.json)


if __name__ == "__main__":
    sys.exit(main())
