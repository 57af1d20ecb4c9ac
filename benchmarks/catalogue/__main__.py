import argparse
import sys
from typing import Any

from django.db import connection

from benchmarks import catalogue
from benchmarks.pet_art import add_art_option, load_sheets
from benchmarks.report import at_most, make_parser, report
from harness.scratch_site import scratch_site
from pets.format.animations import ROWS_BY_VERSION

PETS, ACCOUNTS = 5000, 100_000
TARGETS = {
    "animation": {
        "animation.strips.transferred_mb": at_most(6),
        "animation.strips.dropped_percent": at_most(1),
    },
    "collection": {},
    "server": {f"{PETS}_pets_{ACCOUNTS}_accounts.*.median_ms": at_most(50)},
}


def measure(options: argparse.Namespace) -> dict[str, Any]:
    # These import models, which needs the scratch site's settings.
    from benchmarks.catalogue import animation, collection, population, server_time
    from pets.catalogue import Filters, find_pets

    results: dict[str, Any] = {"database": connection.vendor}
    population.grow_pets(PETS)
    with server_time.serving() as server:
        if options.only in (None, "animation"):
            shown = find_pets(Filters())[: animation.PETS]
            population.give_art(list(shown.all()), load_sheets(options.art))
            sheets = [{"url": pet.sheet_url, "rows": ROWS_BY_VERSION[pet.sheet_version]} for pet in shown]
            results["animation"] = animation.measure_animation(server.url, sheets)
        if options.only in (None, "collection"):
            results["collection"] = collection.time_pickers(server)
        if options.only in (None, "server"):
            population.add_accounts(ACCOUNTS)
            for pets in (PETS, PETS * 10):
                population.grow_pets(pets)
                results[f"{pets}_pets_{ACCOUNTS}_accounts"] = server_time.time_pages(server)
    return results


def main() -> int:
    parser = make_parser("catalogue", catalogue.__doc__)
    parser.add_argument("--only", choices=TARGETS)
    add_art_option(parser)
    options = parser.parse_args()
    with scratch_site():
        results = measure(options)
    targets = TARGETS[options.only] if options.only else TARGETS["animation"] | TARGETS["server"]
    return report(results, targets, as_json=options.json)


if __name__ == "__main__":
    sys.exit(main())
