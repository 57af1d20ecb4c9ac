"""What a first ingest and an unchanged feed cost, against a feed on loopback."""

import os
import statistics
import subprocess
import sys
import time
from typing import Any

import psutil
from django.db import connection
from django.test.utils import CaptureQueriesContext, override_settings

from benchmarks.pet_art import add_art_option, load_sheets
from benchmarks.report import at_least, at_most, exactly, make_parser, report, under
from harness.feed import Feed
from harness.scratch_site import scratch_site
from harness.site import MANAGE

INGESTED_PETS = 66
UNCHANGED_PETS = 5000
TARGETS = {
    "first_ingest.pets_per_second": at_least(3),
    "first_ingest.peak_mb": at_most(400),
    "unchanged_feed.pets": exactly(UNCHANGED_PETS),  # A run that gave up early must not pass as a quick one.
    "unchanged_feed.requests": at_most(84),
    "unchanged_feed.queries": under(UNCHANGED_PETS),
    "unchanged_feed.seconds": at_most(5),
}


def first_ingest(sheets: list[bytes]) -> dict[str, Any]:
    """`mirror_feed` in a process of its own. Sheets repeat under new ids, which saves the mirror no work."""
    from pets.models import MirrorRun

    memory = []
    with Feed() as feed:
        for number in range(INGESTED_PETS):
            feed.add(f"ingested-{number}", sheets[number % len(sheets)])
        environment = os.environ | {"FEED_URL": feed.url}
        with psutil.Popen([*MANAGE, "mirror_feed"], env=environment, stdout=subprocess.DEVNULL) as process:
            while process.status() != psutil.STATUS_ZOMBIE:
                memory.append((len(feed.fetched), process.memory_info().rss))
                cpu = process.cpu_times()
                time.sleep(0.01)
    run = MirrorRun.objects.get()
    if run.added != INGESTED_PETS or run.finished_at is None:
        raise SystemExit(f"Only {run.added} of {INGESTED_PETS} pets were taken in: {run.errors}")
    return {
        "pets": run.added,
        "mean_sheet_mb": round(statistics.mean(map(len, sheets)) / 1e6, 2),
        "pets_per_second": round(run.added / (run.finished_at - run.started_at).total_seconds(), 1),
        "cpu_seconds_per_pet": round((cpu.user + cpu.system) / run.added, 3),
        "peak_mb_halfway": round(max(rss for seen, rss in memory if seen <= INGESTED_PETS / 2) / 1e6),
        "peak_mb": round(max(rss for _, rss in memory) / 1e6),
    }


def later_runs() -> dict[str, Any]:
    from harness.factories import build_pet
    from pets.mirror.merging import upstream_fields
    from pets.mirror.rows import parse_row
    from pets.models import Pet
    from pets.store import text_fields

    Pet.objects.all().delete()
    with Feed() as feed, override_settings(FEED_URL=feed.url):
        description = "A small, round companion who naps on the keyboard and cheers whenever the tests pass."
        for number in range(UNCHANGED_PETS):
            feed.add(f"pet-{number}", description=description, tags=["cute", "pixel"], license="MIT")
        Pet.objects.bulk_create(
            build_pet(row.id, source="mirror", **text_fields(row.metadata), **upstream_fields(row, "MIT"))
            for row in map(parse_row, feed.rows.values())
        )
        unchanged = timed_run(feed)
        for row in feed.rows.values():
            row["viewCount"] += 1
        return {"unchanged_feed": unchanged, "every_count_changed": timed_run(feed)}


def timed_run(feed: Feed) -> dict[str, Any]:
    from pets.mirror.run import run_mirror

    feed.log.clear()
    with CaptureQueriesContext(connection) as queries:
        wall, cpu = time.perf_counter(), time.process_time()
        run = run_mirror()
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    return {
        "pets": run.seen,
        "updated": run.updated,
        "requests": len(feed.log),
        "sheets": feed.fetched.total(),
        "queries": len(queries),
        "seconds": round(wall, 2),
        "cpu_seconds": round(cpu, 2),
    }


def main() -> int:
    parser = make_parser("mirror", __doc__)
    add_art_option(parser)
    options = parser.parse_args()
    sheets = load_sheets(options.art)
    with scratch_site():
        figures = {"database": connection.vendor, "first_ingest": first_ingest(sheets), **later_runs()}
    return report(figures, TARGETS, as_json=options.json)


if __name__ == "__main__":
    sys.exit(main())
