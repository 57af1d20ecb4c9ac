"""Comparing the feed's list with the catalogue, a page at a time. No sheet is fetched here."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import F

from pets.mirror import merging
from pets.mirror.lease import Lease
from pets.mirror.rows import Malformed, Row, id_of, parse_row
from pets.models import Pet, PetQuerySet
from pets.store import one_at_a_time

SWEEPS_TO_UNLIST = 2
GUARDED_CATALOGUE = 50
SUSPICIOUS_SHARE = 1 / 5
_BATCH = 500


@dataclass(frozen=True)
class Wanted:
    """A sheet to fetch: for a new pet, or else for `pet`."""

    row: Row
    pet: Pet | None = None


def mirrored() -> PetQuerySet:
    return Pet.objects.filter(source=Pet.Source.MIRROR)


class Sweep:
    def __init__(self, lease: Lease) -> None:
        self.wanted: list[Wanted] = []
        self._lease, self._run = lease, lease.run
        self._seen_ids: set[str] = set()
        self._unreadable_ids: set[str] = set()
        self._present: set[int] = set()

    def see(self, raw_rows: Iterable[object]) -> None:
        """One query, unless something has changed."""
        rows = self._new_rows(raw_rows)
        known = {(pet.upstream_id, pet.uploaded_at): pet for pet in mirrored().filter(upstream_id__in=rows)}
        stale = []
        for row in rows.values():
            if (pet := known.get((row.id, row.uploaded_at))) is None:
                self.wanted.append(Wanted(row))
                continue
            self._present.add(pet.pk)
            if pet.upstream_sheet_url != row.sheet_url and pet.status not in merging.FROZEN:
                self.wanted.append(Wanted(row, pet))
            if pet.missed_sweeps or not pet.listed or merging.changes(pet, row):
                stale.append(pet.pk)
        if stale:
            self._update(stale, rows)

    def _new_rows(self, raw_rows: Iterable[object]) -> dict[str, Row]:
        """Uploads push rows from one page to the next, so some come twice."""
        rows = {}
        for raw in raw_rows:
            if (pet_id := id_of(raw)) in self._seen_ids:
                continue
            try:
                row = parse_row(raw)
            except Malformed as problem:
                self._run.skipped += 1
                self._lease.note_error(f"Skipped {pet_id or 'a row'}: {problem}.")
                self._unreadable_ids.add(pet_id or "")
            else:
                rows[row.id] = row
                self._seen_ids.add(row.id)
        self._run.seen = len(self._seen_ids)
        return rows

    @one_at_a_time()
    def _update(self, pks: list[int], rows: dict[str, Row]) -> None:
        # Read again under a lock: a like or a moderator may have come in between.
        for pet in Pet.objects.filter(pk__in=pks).locked():
            changes = merging.changes(pet, rows[pet.upstream_id])
            self._run.updated += bool(changes)
            self._run.relisted += not pet.listed
            changes |= {"listed": True, "missed_sweeps": 0}
            for name, value in changes.items():
                setattr(pet, name, value)
            pet.save(update_fields=list(changes))

    def unlist_missing(self, *, accept_deletions: bool) -> bool:
        """Call it after a complete sweep. False if so many pets are missing that the feed is not believed."""
        listed = list(mirrored().filter(listed=True).values_list("pk", "upstream_id"))
        missing = [
            pk for pk, pet_id in listed if pk not in self._present and pet_id not in self._unreadable_ids
        ]
        suspicious = len(listed) > GUARDED_CATALOGUE and len(missing) > len(listed) * SUSPICIOUS_SHARE
        if suspicious and not accept_deletions:
            self._lease.note_error(
                f"{len(missing)} of {len(listed)} pets vanished at once, so none was unlisted. "
                "If they really are gone, run `mirror_feed --accept-deletions`."
            )
            return False
        sweeps = SWEEPS_TO_UNLIST if accept_deletions else 1
        with one_at_a_time():
            for start in range(0, len(missing), _BATCH):
                batch = Pet.objects.filter(pk__in=missing[start : start + _BATCH])
                batch.update(missed_sweeps=F("missed_sweeps") + sweeps)
                self._run.unlisted += batch.filter(missed_sweeps__gte=SWEEPS_TO_UNLIST).update(listed=False)
        return True
