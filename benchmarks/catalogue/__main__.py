import argparse
import json
from typing import Any

from django.db import connection

from benchmarks import catalogue
from benchmarks.pet_art import add_art_option, load_sheets
from harness.scratch_site import scratch_site
from pets.format.animations import ROWS_BY_VERSION

PETS, ACCOUNTS = 5000, 100_000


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


def print_table(title: str, rows: dict[str, dict[str, Any]]) -> None:
    headings = [name.replace("_", " ") for name in next(iter(rows.values()))]
    print(f"\n{title.replace('_', ' ')}\n" + "  ".join(headings))
    for label, figures in rows.items():
        cells = (
            f"{value:>{len(heading)}}" for heading, value in zip(headings, figures.values(), strict=True)
        )
        print("  ".join([*cells, label.replace("_", " ")]))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.catalogue", description=catalogue.__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--only", choices=["animation", "collection", "server"])
    add_art_option(parser)
    options = parser.parse_args()
    with scratch_site():
        results = measure(options)
    if options.json:
        print(json.dumps(results, ensure_ascii=False))
        return
    print(f"On {results.pop('database')}")
    for title, rows in results.items():
        print_table(title, rows)


if __name__ == "__main__":
    main()
