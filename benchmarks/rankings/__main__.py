import argparse
import json
import os
from typing import Any

from django.db import connection

from benchmarks import rankings
from benchmarks.catalogue.__main__ import print_table
from benchmarks.rankings import simulation
from harness.scratch_site import scratch_site


def measure_boards(accounts: int, results: int) -> dict[str, Any]:
    with scratch_site():
        # These import models, which needs the scratch site's settings.
        from benchmarks.catalogue.server_time import serving
        from benchmarks.rankings import board_time, population

        population.populate(accounts, results)
        with serving() as server:
            boards, other_pages = board_time.time_boards(server), board_time.time_other_pages(server)
        return {
            "boards": boards,
            "other_pages": other_pages,
            "database": connection.vendor,
            "slowest_board_ms": max(each["median_ms"] for each in boards.values()),
            "load_average": round(os.getloadavg()[0], 1),
        }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.rankings", description=rankings.__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--only", choices=["simulation", "boards"])
    parser.add_argument("--seeds", type=int, default=5, help="how many leagues of each format to simulate")
    parser.add_argument("--accounts", type=int, default=100_000)
    parser.add_argument("--results", type=int, default=1_000_000, help="fighters, over all rounds")
    options = parser.parse_args()
    if options.seeds < 1 or options.accounts < 10 or options.results < 0:
        parser.error("It takes at least 1 seed, 10 accounts and 0 results.")
    results: dict[str, Any] = {}
    if options.only != "boards":
        results |= simulation.measure(options.seeds)
    if options.only != "simulation":
        results |= measure_boards(options.accounts, options.results)
    if options.json:
        print(json.dumps(results))
        return
    for title, figures in results.items():
        if isinstance(figures, dict):
            print_table(title, figures)
        else:
            print(f"{title.replace('_', ' ')}: {figures}")


if __name__ == "__main__":
    main()
