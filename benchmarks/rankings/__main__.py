import os
import sys
from typing import Any

from django.db import connection

from benchmarks import rankings
from benchmarks.rankings import simulation
from benchmarks.report import Target, at_most, make_parser, over, report
from harness.scratch_site import scratch_site

SIMULATION_TARGETS = {"rank_correlation.duels.median": over(0.9), "added_by_20_spares.new*": at_most(100)}
BOARD_TARGETS = {"boards.*.median_ms": at_most(50)}


def measure_boards(accounts: int, results: int) -> dict[str, Any]:
    with scratch_site():
        # These import models, which needs the scratch site's settings.
        from benchmarks.catalogue.server_time import serving
        from benchmarks.rankings import board_time, population

        population.populate(accounts, results)
        with serving() as server:
            boards, other_pages = board_time.time_boards(server), board_time.time_other_pages(server)
        medians = [each["median_ms"] for each in boards.values()]
        return {
            "boards": boards,
            "other_pages": other_pages,
            "database": connection.vendor,
            "slowest_board_ms": None if None in medians else max(medians),
            "load_average": round(os.getloadavg()[0], 1),
        }


def main() -> int:
    parser = make_parser("rankings", rankings.__doc__)
    parser.add_argument("--only", choices=["simulation", "boards"])
    parser.add_argument("--seeds", type=int, default=5, help="how many leagues of each format to simulate")
    parser.add_argument("--accounts", type=int, default=100_000)
    parser.add_argument("--results", type=int, default=1_000_000, help="fighters, over all rounds")
    options = parser.parse_args()
    if options.seeds < 1 or options.accounts < 10 or options.results < 0:
        parser.error("It takes at least 1 seed, 10 accounts and 0 results.")
    results: dict[str, Any] = {}
    targets: dict[str, Target] = {}
    if options.only != "boards":
        results |= simulation.measure(options.seeds)
        targets |= SIMULATION_TARGETS
    if options.only != "simulation":
        results |= measure_boards(options.accounts, options.results)
        targets |= BOARD_TARGETS
    return report(results, targets, as_json=options.json)


if __name__ == "__main__":
    sys.exit(main())
