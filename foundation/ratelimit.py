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

from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest
from django.utils.connection import ConnectionProxy
from django.utils.translation import get_language, ngettext

from foundation.errors import Refusal

cache: Any = ConnectionProxy(caches, "resilient")
_waits: ContextVar[list[int]] = ContextVar("waits")


class TooFast(Refusal):
    def __init__(self, what: str, retry_after: int) -> None:
        self.retry_after = retry_after
        is_english = get_language() in (None, settings.LANGUAGE_CODE)
        super().__init__(self._naming(what) if is_english else self._translated(), status=429)
        _waits.get([]).append(retry_after)

    @property
    def _minutes(self) -> int:
        """Zero for a wait that is told in seconds."""
        return 0 if self.retry_after < 120 else math.ceil(self.retry_after / 60)

    def _naming(self, what: str) -> str:
        wait = f"{self._minutes} minutes" if self._minutes else f"{self.retry_after} seconds"
        return f"Too many {what}. Try again in {wait}."

    def _translated(self) -> str:
        """`what` is a piece of an English sentence, so other languages do without it."""
        if self._minutes:
            return ngettext(
                "That is too much in a short time. Try again in %(count)s minute.",
                "That is too much in a short time. Try again in %(count)s minutes.",
                self._minutes,
            ) % {"count": self._minutes}
        return ngettext(
            "That is too much in a short time. Try again in %(count)s second.",
            "That is too much in a short time. Try again in %(count)s seconds.",
            self.retry_after,
        ) % {"count": self.retry_after}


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
    """At most `allowed` in `seconds`, counted from the first. `what` completes "Too many …", in English."""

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
