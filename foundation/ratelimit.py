"""Limits on how often somebody may do something: counted in the cache, or for one socket in memory."""

import hashlib
import ipaddress
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from django.core.cache import caches
from django.http import HttpRequest
from django.utils.connection import ConnectionProxy

from foundation.errors import Refusal

cache: Any = ConnectionProxy(caches, "resilient")
_waits: ContextVar[list[int]] = ContextVar("waits")


class TooFast(Refusal):
    def __init__(self, what: str, retry_after: int) -> None:
        wait = f"{retry_after} seconds" if retry_after < 120 else f"{math.ceil(retry_after / 60)} minutes"
        super().__init__(f"Too many {what}. Try again in {wait}.", status=429)
        self.retry_after = retry_after
        _waits.get([]).append(retry_after)


@contextmanager
def recording_waits() -> Iterator[list[int]]:
    """Collects the `retry_after` of each TooFast raised inside, even one that a view catches to show in its form."""
    waits: list[int] = []
    token = _waits.set(waits)
    try:
        yield waits
    finally:
        _waits.reset(token)


@dataclass(frozen=True)
class RateLimit:
    """At most `allowed` in `seconds`, counted from the first. `what` completes "Too many …"."""

    what: str
    allowed: int
    seconds: int

    def spend(self, who: object) -> None:
        """Count one more, and raise TooFast if it is over the limit."""
        key = self._key(who)
        if cache.add(key, 0, self.seconds):
            cache.set(f"{key}:ends", time.time() + self.seconds, self.seconds)
        with suppress(ValueError):  # the window ended just now
            if cache.incr(key) > self.allowed:
                raise self._refusal(key)

    def check(self, who: object) -> None:
        """Raise TooFast if nothing is left, without counting."""
        key = self._key(who)
        if cache.get(key, 0) >= self.allowed:
            raise self._refusal(key)

    def refund(self, who: object) -> None:
        """Undo one `spend`. Spending first and refunding later keeps parallel attempts within the limit."""
        with suppress(ValueError):  # the window has ended
            cache.decr(self._key(who))

    def reset(self, who: object) -> None:
        cache.delete(self._key(who))

    def _key(self, who: object) -> str:
        return "rate:" + hashlib.sha256(f"{self.what}:{self.seconds}:{who}".encode()).hexdigest()[:32]

    def _refusal(self, key: str) -> TooFast:
        now = time.time()
        return TooFast(self.what, max(2, math.ceil(cache.get(f"{key}:ends", now + self.seconds) - now)))


def network_of(address: str) -> str:
    """One IPv6 subscriber holds a whole /64, so that is what counts as one visitor."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, ipaddress.IPv6Address):
        return str(parsed.ipv4_mapped or ipaddress.ip_network((int(parsed), 64), strict=False))
    return address


def client_network(request: HttpRequest) -> str:
    """A whole school can share one, so a limit on it needs room for a class."""
    return network_of(request.META.get("REMOTE_ADDR", ""))


def visitor(request: HttpRequest) -> str:
    return visitor_at(request.META.get("REMOTE_ADDR", ""), request.user.pk)


def visitor_at(address: str, account_id: int | None) -> str:
    """Whom something counts against: their account, or else their address."""
    return f"account {account_id}" if account_id else network_of(address)


class TokenBucket:
    """A limit kept in memory, for things that are checked too often to ask the cache."""

    def __init__(self, per_second: float, burst: float, now: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._counted_at = burst, now

    def spend(self, cost: float, now: float) -> bool:
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second) - cost
        self._counted_at = now
        return self._left >= 0
