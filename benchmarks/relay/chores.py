"""The other work that `--busy` gives the site while it relays: pages, uploads and a mirror run."""

import itertools
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import httpx

from harness import packages
from harness.feed import Feed
from harness.players import Account
from harness.site import MANAGE, Site

PAGES = ["/", "/pets", "/pets?q=a&sort=overall", "/leaderboard", "/play", "/api/pets"]
PAGES_A_SECOND = 5
UPLOADS = 3
UPLOAD_EVERY = 5
MIRRORED_PETS = 60


class Chores:
    """Makes its sheets first, so that drawing them is not part of the load."""

    def __init__(self, site: Site, artist: Account) -> None:
        self.site, self.artist = site, artist
        self.done: Counter[str] = Counter()
        self._uploads = [packages.real_sized_sheet(seed) for seed in range(1, UPLOADS + 1)]
        self._mirrored = packages.real_sized_sheet(0)
        self._stop = Event()

    @contextmanager
    def running(self) -> Iterator[None]:
        with Feed() as feed, ThreadPoolExecutor() as threads:
            for number in range(MIRRORED_PETS):
                feed.add(f"busy-{number}", self._mirrored)
            environment = self.site.env | {"FEED_URL": feed.url}
            mirror = subprocess.Popen([*MANAGE, "mirror_feed"], env=environment, stdout=subprocess.DEVNULL)
            jobs = [threads.submit(self._browse), threads.submit(self._upload)]
            try:
                yield
            finally:
                self._stop.set()
                mirror.kill()
                mirror.wait()
            for job in jobs:
                job.result()
            self.done["sheets_mirrored"] = feed.fetched.total()

    def _browse(self) -> None:
        with httpx.Client(base_url=self.site.url, cookies=self.artist.cookies, timeout=60) as browser:
            for number, path in enumerate(itertools.cycle(PAGES)):
                started = time.monotonic()
                browser.get(path).raise_for_status()
                self.done["pages"] = number + 1
                if self._stop.wait(started + 1 / PAGES_A_SECOND - time.monotonic()):
                    return

    def _upload(self) -> None:
        for number, sheet in enumerate(self._uploads):
            if self._stop.wait(UPLOAD_EVERY if number else 2):
                return
            files = [
                ("files", ("pet.json", packages.manifest(f"Busy {number}"))),
                ("files", ("spritesheet.webp", sheet)),
            ]
            reply = self.artist.request("POST", "/submit", data={"license": "CC0-1.0"}, files=files)
            if reply.status_code != httpx.codes.FOUND:
                raise RuntimeError(f"An upload was answered with {reply.status_code}.")
            self.done["uploads"] += 1
