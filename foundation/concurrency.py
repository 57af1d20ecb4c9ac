"""Bounds on heavy work in one process: how much of it runs at once, and how much may wait."""

import multiprocessing
import threading
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import ParamSpec, TypeVar

from django.db import connection
from django.utils.translation import get_language, ngettext

from foundation.processes import become_helper
from foundation.ratelimit import TooFast
from foundation.translation import in_language

LONGEST_WAIT = 30
RETRY_AFTER = 5
HELPER_IDLES_FOR = 20

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def lend_back_database_connection() -> None:
    """Requests that wait on a slow server would otherwise drain the pool that every page draws from."""
    if "pool" in connection.settings_dict["OPTIONS"] and not connection.in_atomic_block:
        connection.close()


class Busy(TooFast):
    """It is nobody's fault, but a form shows it as it does any other limit, above what was typed."""

    def __init__(self, what: str) -> None:
        super().__init__(f"{what} at once", RETRY_AFTER)

    def _translated(self) -> str:
        return ngettext(
            "The site is busy. Try again in %(count)s second.",
            "The site is busy. Try again in %(count)s seconds.",
            self.retry_after,
        ) % {"count": self.retry_after}


class HeavyWork:
    """One job at a time. `what` completes "Too many … at once".

    In a web server the jobs run in a helper process of low priority, so that they hold neither a core nor Python's
    lock while a fight's frames wait. The helper ends when it has been idle for a while, which frees its memory.
    """

    uses_helpers = False

    def __init__(self, what: str, *, may_wait: int) -> None:
        self._what = what
        self._places = threading.Semaphore(1 + may_wait)
        self._running = threading.Semaphore()
        self._holders: set[int] = set()
        self._helper: ProcessPoolExecutor | None = None
        self._idle: threading.Timer | None = None

    def run(
        self, function: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """The function, its arguments and its result must pickle, and it must not need Django's settings."""
        with self.take():
            if not self.uses_helpers:
                return function(*args, **kwargs)
            if self._idle:
                self._idle.cancel()
            self._helper = self._helper or ProcessPoolExecutor(
                1, multiprocessing.get_context("spawn"), become_helper
            )
            try:
                return self._helper.submit(
                    partial(in_language, get_language(), function, *args, **kwargs)
                ).result()
            except BrokenProcessPool:  # It ran out of memory, or was killed. The next job gets a new one.
                self._dismiss_helper()
                raise Busy(self._what) from None
            finally:
                self._idle = threading.Timer(HELPER_IDLES_FOR, self._dismiss_helper)
                self._idle.daemon = True
                self._idle.start()

    def _dismiss_helper(self) -> None:
        with suppress(Busy), self.take():
            if self._helper:
                self._helper.shutdown()
            self._helper = None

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
