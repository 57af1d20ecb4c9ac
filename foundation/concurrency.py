"""Bounds on heavy work in one process: how much of it runs at once, and how much may wait."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

from foundation.ratelimit import TooFast

LONGEST_WAIT = 30
RETRY_AFTER = 5


def lend_back_database_connection() -> None:
    """Requests that wait on a slow server would otherwise drain the pool that every page draws from."""
    if "pool" in connection.settings_dict["OPTIONS"] and not connection.in_atomic_block:
        connection.close()


class Busy(TooFast):
    """It is nobody's fault, but a form shows it as it does any other limit, above what was typed."""

    def __init__(self, what: str) -> None:
        super().__init__(f"{what} at once", RETRY_AFTER)


class ConcurrencyLimit:
    """`what` completes "Too many … at once"."""

    def __init__(self, what: str, *, at_once: int, may_wait: int) -> None:
        self._what = what
        self._places = threading.Semaphore(at_once + may_wait)
        self._running = threading.Semaphore(at_once)
        self._holders: set[int] = set()

    @contextmanager
    def take(self) -> Iterator[None]:
        """Raises Busy at once if the queue is full. A thread that holds a place already goes straight on."""
        thread = threading.get_ident()
        if thread in self._holders:
            yield
            return
        with self._holding(self._places, wait=0), self._holding(self._running, wait=LONGEST_WAIT):
            self._holders.add(thread)
            try:
                yield
            finally:
                self._holders.remove(thread)

    @contextmanager
    def _holding(self, semaphore: threading.Semaphore, wait: float) -> Iterator[None]:
        if not semaphore.acquire(blocking=False):
            lend_back_database_connection()
            if not semaphore.acquire(timeout=wait):
                raise Busy(self._what)
        try:
            yield
        finally:
            semaphore.release()
