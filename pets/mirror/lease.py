"""Runs never overlap. The database allows one running MirrorRun, which must keep showing that it is alive."""

import time
from collections.abc import Collection
from concurrent.futures import FIRST_COMPLETED, Future, wait
from datetime import datetime, timedelta
from typing import Self, TypeVar

from django.db import IntegrityError, transaction
from django.db.models import F
from django.db.models.functions import Now
from django.utils import timezone

from foundation.errors import Refusal
from pets.models import MirrorRun

HEARTBEAT_SECONDS = 1.0
LEASE = timedelta(seconds=8)
MAX_ERRORS = 100

T = TypeVar("T")


class AlreadyRunning(Refusal):
    def __init__(self) -> None:
        super().__init__("Another mirror run is under way. It will pick up the same changes.", status=409)


class LeaseLost(Exception):
    """This run stalled for so long that another took over. It must write no more."""


class Lease:
    """The running thread renews the lease itself, while it works and waits, so a stuck run loses it."""

    def __init__(self, run: MirrorRun) -> None:
        self.run = run
        self._renewed = time.monotonic()

    @classmethod
    def claim(cls, feed_url: str) -> Self:
        """Wait out a holder that has died. Raise AlreadyRunning at the first sign of life."""
        running = MirrorRun.objects.filter(outcome=MirrorRun.Outcome.RUNNING)
        heartbeats: set[datetime] = set()
        while True:
            running.filter(heartbeat_at__lt=Now() - LEASE).update(
                outcome=MirrorRun.Outcome.INTERRUPTED, finished_at=F("heartbeat_at")
            )
            try:
                with transaction.atomic():
                    return cls(MirrorRun.objects.create(feed_url=feed_url, heartbeat_at=Now()))
            except IntegrityError:
                heartbeats.update(running.values_list("heartbeat_at", flat=True))
            if len(heartbeats) > 1:
                raise AlreadyRunning
            time.sleep(HEARTBEAT_SECONDS / 4)

    def renew(self) -> None:
        if time.monotonic() - self._renewed >= HEARTBEAT_SECONDS:
            if not self._save():
                raise LeaseLost
            self._renewed = time.monotonic()

    def wait_for_any(self, futures: Collection[Future[T]]) -> set[Future[T]]:
        while True:
            done = wait(futures, HEARTBEAT_SECONDS, FIRST_COMPLETED).done
            self.renew()
            if done:
                return done

    def result(self, future: Future[T]) -> T:
        return self.wait_for_any([future]).pop().result()

    def note_error(self, message: str) -> None:
        if len(self.run.errors) < MAX_ERRORS:
            self.run.errors.append(message)

    def release(self, outcome: MirrorRun.Outcome) -> None:
        self._save(outcome=outcome, finished_at=timezone.now())
        self.run.refresh_from_db()

    def _save(self, **fields: object) -> bool:
        progress = {name: getattr(self.run, name) for name in (*MirrorRun.COUNTS, "errors")}
        mine = MirrorRun.objects.filter(pk=self.run.pk, outcome=MirrorRun.Outcome.RUNNING)
        return bool(mine.update(heartbeat_at=Now(), **progress, **fields))
