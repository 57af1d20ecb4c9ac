"""The other work that `--busy` gives the site while it relays: a crowd of people, and a mirror run."""

import multiprocessing
import os
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.synchronize import Event

import psutil

from benchmarks.relay.crowd import FAILED, PUT_OFF, Crowd
from benchmarks.relay.load import Load
from foundation.processes import lower_priority
from harness import packages
from harness.feed import Feed
from harness.site import MANAGE, Site

MIRRORED_PETS = 60
MEMORY_EVERY = 0.25


class Chores:
    def __init__(self, site: Site) -> None:
        self.site, self.crowd = site, Crowd(site)
        self.done: dict[str, int] = {}
        self.peak_memory_mb = 0.0
        self._mirrored = packages.real_sized_sheet(0)

    @property
    def refused(self) -> int:
        return sum(count for name, count in self.done.items() if name.endswith((PUT_OFF, FAILED)))

    @contextmanager
    def running(self, load: Load) -> Iterator[None]:
        """The rooms play on before and after, until the crowd has all of its answers."""
        processes = multiprocessing.get_context("fork")
        ready, stop, (results, report) = processes.Event(), processes.Event(), processes.Pipe()
        crowd = processes.Process(target=self._be_the_crowd, args=(ready, stop, report), daemon=True)
        crowd.start()
        while crowd.is_alive() and not ready.is_set():
            load.run(0.05)
        with self._mirroring() as feed:
            yield
        stop.set()
        while crowd.is_alive():
            load.run(0.1)
        if not results.poll():
            raise RuntimeError("The crowd failed. Its error is above.")
        self.done, self.peak_memory_mb = results.recv()
        self.done["sheets_mirrored"] = feed.fetched.total()

    def _be_the_crowd(self, ready: Event, stop: Event, report: Connection) -> None:
        """In a process of its own, at a low priority, because real browsers take no time from the server."""
        _step_back()
        samples = [memory_mb(self.site)]
        with ThreadPoolExecutor() as threads:
            done = threads.submit(self.crowd.run, ready, stop)
            while not wait([done], MEMORY_EVERY).done:
                samples.append(memory_mb(self.site))
        report.send((dict(done.result()), max(samples)))

    @contextmanager
    def _mirroring(self) -> Iterator[Feed]:
        with Feed() as feed:
            for number in range(MIRRORED_PETS):
                feed.add(f"busy-{number}", self._mirrored)
            environment = self.site.env | {"FEED_URL": feed.url}
            with subprocess.Popen(
                [*MANAGE, "mirror_feed"], env=environment, preexec_fn=_step_back, stdout=subprocess.DEVNULL
            ) as mirror:
                try:
                    yield feed
                finally:
                    mirror.kill()


def _step_back() -> None:
    """As `up` does with the worker, which runs the mirror."""
    os.setsid()
    lower_priority()


def memory_mb(site: Site) -> float:
    """Resident, summed over `up` and all that it started. The mirror run is a separate command."""
    total, main = 0, psutil.Process(site.process.pid)
    for process in (main, *main.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return round(total / 1e6, 1)
