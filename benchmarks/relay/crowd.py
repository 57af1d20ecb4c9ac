"""The people whom `--busy` sends to the site: readers, artists, a class that signs up, and a tournament's watchers."""

import itertools
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.synchronize import Event

import httpx

from harness import packages
from harness.entrants import Follower, make_tournament
from harness.players import HTTP, Account, make_accounts
from harness.site import Site
from harness.waiting import wait_for

PAGES = ["/", "/pets", "/pets?q=a&sort=overall", "/leaderboard", "/play", "/api/pets"]
PAGES_A_SECOND = 5
UPLOADS, UPLOAD_PREVIEWS, SIGN_UPS, LINK_PREVIEWS = 3, 12, 20, 40
WATCHERS, ENTRANTS = 200, 16
# A refused chore is counted under its name with one of these endings.
PUT_OFF, FAILED = "_put_off", "_failed"


class Crowd:
    """Makes its sheets first, so that drawing them is not part of the load."""

    def __init__(self, site: Site) -> None:
        self.url = site.url
        self.artist, *self.entrants = make_accounts(site, 1 + ENTRANTS)
        self.tournament = make_tournament(self.artist)
        self.sheets = [packages.real_sized_sheet(seed) for seed in range(1, UPLOADS + 1)]
        self.slugs = [pet["id"] for pet in HTTP.get(f"{site.url}/api/pets").json()["pets"]]
        self.done: Counter[str] = Counter()

    def run(self, ready: Event, stop: Event) -> Counter[str]:
        """The bursts all start together, once the watchers have the page open. Returns when they have been answered."""
        watchers = [Follower(self.url, self.tournament) for _ in range(WATCHERS)]
        wait_for(lambda: all(each.parts for each in watchers), "the watchers")
        self.done["watchers"] = len(watchers)
        ready.set()
        with ThreadPoolExecutor(6) as threads:
            jobs = [
                threads.submit(self._browse, stop),
                threads.submit(self._enter, stop),
                threads.submit(self._burst, "uploads", self._upload, range(UPLOADS)),
                threads.submit(self._burst, "upload_previews", self._preview_upload, range(UPLOAD_PREVIEWS)),
                threads.submit(self._burst, "sign_ups", self._sign_up, range(SIGN_UPS)),
                threads.submit(self._burst, "link_previews", self._unfurl, range(LINK_PREVIEWS)),
            ]
        for job in jobs:
            job.result()
        self.done += Counter({f"watchers{PUT_OFF}": sum(each.times_turned_away for each in watchers)})
        return self.done

    def _burst(self, name: str, send: Callable[[int], httpx.Response], numbers: range) -> None:
        with ThreadPoolExecutor(len(numbers)) as threads:
            for reply in threads.map(send, numbers):
                self._count(name, reply, is_done=not reply.is_error)

    def _count(self, name: str, reply: httpx.Response, *, is_done: bool) -> None:
        if not is_done:
            name += PUT_OFF if "Retry-After" in reply.headers else FAILED
        self.done[name] += 1

    def _browse(self, stop: Event) -> None:
        for path in itertools.cycle(PAGES):
            started = time.monotonic()
            reply = self.artist.request("GET", path)
            self._count("pages", reply, is_done=reply.is_success)
            if stop.wait(max(0, started + 1 / PAGES_A_SECOND - time.monotonic())):
                return

    def _enter(self, stop: Event) -> None:
        """Each entry redraws the page for every watcher."""
        for account in self.entrants:
            reply = account.request("POST", f"{self.tournament}/enter")
            self._count("entries", reply, is_done=reply.is_redirect)
            if stop.wait(1):
                return

    def _upload(self, number: int, **fields: str) -> httpx.Response:
        files = [
            ("files", ("pet.json", packages.manifest(f"Busy {number}"))),
            ("files", ("spritesheet.webp", self.sheets[number % UPLOADS])),
        ]
        sender = self.entrants[number] if fields else self.artist
        reply: httpx.Response = sender.request(
            "POST", "/submit", data={"license": "CC0-1.0", **fields}, files=files
        )
        return reply

    def _preview_upload(self, number: int) -> httpx.Response:
        return self._upload(number, preview="1")

    def _sign_up(self, number: int) -> httpx.Response:
        form = {
            "username": f"pupil{number}",
            "email": f"pupil{number}@example.com",
            "password1": "a long enough phrase",
        }
        reply: httpx.Response = Account(self.url, "", "").request("POST", "/auth/signup", data=form)
        if reply.is_success:
            raise RuntimeError("A sign-up was sent back to its form.")
        return reply

    def _unfurl(self, number: int) -> httpx.Response:
        slug = self.slugs[number % len(self.slugs)]
        reply: httpx.Response = HTTP.get(f"{self.url}/pets/{slug}/preview.png", timeout=60)
        return reply
