"""Requests to the feed: polite, and bounded in time and size.

They run on an event loop in a thread of its own, because only there can a deadline cut short a server that
trickles. Callers get futures.
"""

import asyncio
import ssl
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import cache, partial
from itertools import count
from typing import TypeVar

import httpx
from anyio.from_thread import BlockingPortal, start_blocking_portal
from django.conf import settings

from pets.format.limits import MAX_SHEET_BYTES, MIB, size_text
from pets.mirror.addresses import Forbidden, resolve
from pets.mirror.rows import Malformed, Page, parse_page

USER_AGENT = "CodexArena-mirror/1"
PAGE_SIZE = 60
MAX_PAGE_BYTES = 4 * MIB
MAX_REDIRECTS = 3

T = TypeVar("T")


@dataclass(frozen=True)
class Patience:
    """In seconds. The wait between attempts doubles."""

    page_deadline: float = 15
    sheet_deadline: float = 60
    first_wait: float = 1
    longest_wait: float = 120


class Unusable(Exception):
    """Asking for the same URL again would not help."""


class Unavailable(Exception):
    """It may work later."""

    def __init__(self, message: str, *, attempts: int = 4, retry_after: float = 0) -> None:
        super().__init__(message)
        self.attempts, self.retry_after = attempts, retry_after


class FeedClient:
    def __init__(self, portal: BlockingPortal, http: httpx.AsyncClient, patience: Patience) -> None:
        self.requests = 0
        self._portal, self._http, self._patience = portal, http, patience
        self._base = httpx.URL(f"{settings.FEED_URL}/")
        self._quiet_until = 0.0

    def page(self, number: int, sort: str = "new") -> Future[Page]:
        path = f"api/pets?page={number}&pageSize={PAGE_SIZE}&sort={sort}"
        parse = partial(parse_page, number=number)
        return self._portal.start_task_soon(
            self._get, path, MAX_PAGE_BYTES, self._patience.page_deadline, parse
        )

    def sheet(self, url: str) -> Future[bytes]:
        return self._portal.start_task_soon(
            self._get, url, MAX_SHEET_BYTES, self._patience.sheet_deadline, bytes
        )

    async def _get(self, reference: str, limit: int, deadline: float, parse: Callable[[bytes], T]) -> T:
        url, attempts = resolve(self._base, reference), count(1)
        while True:
            await self._keep_quiet()
            try:
                return await self._attempt(url, limit, deadline, parse)
            except Unavailable as problem:
                # A request to slow down holds back every download, not only the one that heard it.
                self._quiet_until = max(self._quiet_until, time.monotonic() + problem.retry_after)
                if (attempt := next(attempts)) >= problem.attempts:
                    raise
                if problem.retry_after <= self._patience.longest_wait:
                    await asyncio.sleep(self._patience.first_wait * 2 ** (attempt - 1))

    async def _keep_quiet(self) -> None:
        if (wait := self._quiet_until - time.monotonic()) > self._patience.longest_wait:
            raise Unavailable(f"the feed asked us to stay away for {wait:.0f} s")
        await asyncio.sleep(max(wait, 0))

    async def _attempt(self, url: httpx.URL, limit: int, deadline: float, parse: Callable[[bytes], T]) -> T:
        try:
            async with asyncio.timeout(deadline):
                return parse(await self._follow(url, limit))
        except TimeoutError:
            raise Unavailable(f"no complete answer within {deadline:g} s", attempts=2) from None
        except httpx.ConnectError as error:
            raise Unavailable(f"cannot connect to {url.host} ({error})", attempts=2) from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise Unavailable(f"the reply was cut off or garbled ({error!r})") from None
        except Malformed as problem:
            raise Unavailable(str(problem)) from None

    async def _follow(self, url: httpx.URL, limit: int) -> bytes:
        for _ in range(MAX_REDIRECTS + 1):
            self.requests += 1
            async with self._http.stream("GET", url) as response:
                if not response.has_redirect_location:
                    _check_status(response)
                    return await _read(response, limit)
                url = resolve(url, response.headers["Location"])
        raise Forbidden(f"it redirects more than {MAX_REDIRECTS} times")


@cache
def _tls() -> ssl.SSLContext:
    """Loading the trusted certificates costs more than a run that finds nothing new."""
    return httpx.create_ssl_context()


@contextmanager
def feed_client(patience: Patience) -> Iterator[FeedClient]:
    headers = {"User-Agent": USER_AGENT, "Accept-Encoding": "gzip"}
    http = httpx.AsyncClient(headers=headers, timeout=None, verify=_tls())
    with start_blocking_portal() as portal:
        try:
            with portal.wrap_async_context_manager(http):
                yield FeedClient(portal, http, patience)
        finally:
            portal.call(portal.stop, True)


def _check_status(response: httpx.Response) -> None:
    status = response.status_code
    if status in (404, 410):
        raise Unusable(f"the feed answered {status}")
    if status == 429 or status >= 500:
        raise Unavailable(f"the feed answered {status}", retry_after=_retry_after(response))
    if status != 200:
        raise Unavailable(f"the feed answered {status}", attempts=1)


def _retry_after(response: httpx.Response) -> float:
    """The header holds either seconds or a date."""
    value = response.headers.get("Retry-After", "")
    try:
        return float(value) if value.isdecimal() else parsedate_to_datetime(value).timestamp() - time.time()
    except (ValueError, OverflowError):
        return 0


async def _read(response: httpx.Response, limit: int) -> bytes:
    if response.headers.get("Content-Encoding", "identity").lower() not in ("identity", "gzip"):
        # One chunk of gzip expands at most a thousandfold. Stacked or newer encodings have no such bound.
        raise Unusable("the reply is in an encoding that was not asked for")
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > limit:
            raise Unusable(f"it is larger than {size_text(limit)}")
    return bytes(body)
