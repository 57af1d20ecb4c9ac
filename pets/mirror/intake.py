"""Fetching sheets a few at a time, and storing each pet as soon as it has arrived."""

import logging
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from django.conf import settings

from foundation.errors import Refusal
from pets.files import write_art
from pets.format import sha256, validate_leniently
from pets.mirror.addresses import Forbidden, allowed_hosts
from pets.mirror.arrivals import Arrival, add, redraw
from pets.mirror.client import FeedClient, Unavailable, Unusable
from pets.mirror.lease import Lease
from pets.mirror.rows import Row
from pets.mirror.sweep import Wanted, mirrored
from pets.models import SkippedPet

logger = logging.getLogger(__name__)

# Each holds a decoded sheet and its working copies, so this is what bounds memory.
AT_ONCE = 3
FAILURES_TO_GIVE_UP = 12


class Intake:
    def __init__(
        self,
        lease: Lease,
        client: FeedClient,
        say: Callable[[str], None],
        note: Callable[[str], None] = logger.info,
    ) -> None:
        """`say` is told of progress, and `note` of each repair or doubt about a sheet."""
        self._lease, self._run, self._client, self._say = lease, lease.run, client, say
        self._note = note
        self._failures_in_a_row = 0

    def take(self, wanted: Iterable[Wanted]) -> None:
        queue = self._queue(wanted)
        cap = settings.MIRROR_MAX_PETS
        room = cap - mirrored().count() if cap else len(queue)
        under_way: dict[Future[Arrival | None], Wanted] = {}
        pool = ThreadPoolExecutor(AT_ONCE, thread_name_prefix="mirror")
        try:
            while True:
                while queue and len(under_way) < AT_ONCE and (queue[0].pet or room > 0):
                    job = queue.popleft()
                    room -= job.pet is None
                    under_way[pool.submit(self._fetch, job)] = job
                if not under_way:
                    return
                for future in self._lease.wait_for_any(under_way):
                    job = under_way.pop(future)
                    # A pet that only failed for now keeps its place under the cap. An unusable one does not.
                    if not self._settle(job, future) and job.pet is None:
                        room += 1
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _queue(self, wanted: Iterable[Wanted]) -> deque[Wanted]:
        """Changed sheets, then new pets, most liked first."""
        SkippedPet.objects.filter(refused_host__in=allowed_hosts()).delete()
        skipped = set(SkippedPet.objects.values_list("upstream_id", "sheet_url"))
        fresh = (job for job in wanted if (job.row.id, job.row.sheet_url) not in skipped)
        return deque(sorted(fresh, key=lambda job: (job.pet is None, -job.row.likes)))

    def _fetch(self, job: Wanted) -> Arrival | None:
        """In a worker thread, away from the database. None if only the sheet's URL has changed."""
        data = self._client.sheet(job.row.sheet_url).result()
        report = validate_leniently(data, job.row.metadata, job.row.playback)
        if report.package is None:
            raise Unusable(" ".join(error.message for error in report.errors))
        if job.pet and job.pet.sheet_sha256 == sha256(report.package.sheet.webp):
            return None
        return Arrival(write_art(report.package), report.warnings)

    def _settle(self, job: Wanted, future: Future[Arrival | None]) -> bool:
        """False if the sheet is unusable."""
        self._run.requests = self._client.requests
        try:
            self._store(job, future.result())
        except Unavailable as problem:
            self._postpone(job.row, problem)
            return True
        except (Unusable, Forbidden, Refusal) as problem:
            self._skip(job.row, problem)
            return False
        SkippedPet.objects.filter(upstream_id=job.row.id).delete()
        self._failures_in_a_row = 0
        return True

    def _store(self, job: Wanted, arrival: Arrival | None) -> None:
        if arrival is None:
            mirrored().filter(upstream_id=job.row.id, uploaded_at=job.row.uploaded_at).update(
                upstream_sheet_url=job.row.sheet_url
            )
        elif job.pet:
            redraw(job.pet, job.row, arrival)
            self._run.redrawn += 1
            self._say(f"redrawn  {job.row.id}")
        else:
            self._run.unlisted += add(job.row, arrival)
            self._run.added += 1
            self._say(f"added    {job.row.id}")
        for warning in arrival.warnings if arrival else ():
            self._note(f"note     {job.row.id}: {warning.message}")

    def _postpone(self, row: Row, problem: Unavailable) -> None:
        self._lease.note_error(f"The sheet of {row.id} is left for the next run: {problem}.")
        self._failures_in_a_row += 1
        if self._failures_in_a_row >= FAILURES_TO_GIVE_UP:
            raise Unavailable(f"{FAILURES_TO_GIVE_UP} sheets in a row could not be fetched")

    def _skip(self, row: Row, problem: Exception) -> None:
        host = problem.host if isinstance(problem, Forbidden) else ""
        details = {"sheet_url": row.sheet_url, "reason": str(problem), "refused_host": host, "run": self._run}
        SkippedPet.objects.update_or_create(upstream_id=row.id, defaults=details)
        self._run.skipped += 1
        self._say(f"skipped  {row.id}: {problem}")
