"""Bulk import of the packages in a folder."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from pathlib import Path

from django.db.models import Q

from foundation.errors import Refusal
from pets import store
from pets.credits_file import Row, account_called
from pets.format import Credits, Finding, Options, Package, validate_path
from pets.format.containers import is_clutter
from pets.format.findings import quoted
from pets.format.licences import publishes
from pets.format.locating import MANIFEST_NAMES
from pets.models import Pet
from pets.submissions.publishing import give

NO_ROWS: Mapping[str, Row] = {}


class Outcome(StrEnum):
    ADDED = "added"
    HELD = "held"
    UPDATED = "updated"
    PRESENT = "present"
    REFUSED = "refused"


@dataclass(frozen=True)
class Imported:
    outcome: Outcome
    detail: str
    notes: tuple[str, ...] = ()
    row: Row | None = None


def find_packages(root: Path) -> list[Path]:
    """Zips, and folders that hold a pet.json, at any depth. Also those that cannot be read, to report them."""
    if root.is_file():
        return [root]
    found: list[Path] = []
    visited = set()
    for parent, folders, names in os.walk(
        root, onerror=lambda error: found.append(Path(error.filename)), followlinks=True
    ):
        here = Path(parent)
        folders[:] = sorted(name for name in folders if not _ignored(name))
        if here.resolve() in visited:
            folders.clear()
        elif any(name.lower() in MANIFEST_NAMES for name in names):
            found.append(here)
        else:
            found.extend(
                here / name for name in names if name.lower().endswith(".zip") and not _ignored(name)
            )
        visited.add(here.resolve())
    return sorted(found)


def _ignored(name: str) -> bool:
    return name.startswith(".") or name == "node_modules" or is_clutter(name)


def import_package(path: Path, defaults: Credits, rows: Mapping[str, Row] = NO_ROWS) -> Imported:
    """A row is found by the name of the package's folder or zip, or else by the pet's id."""
    options = Options(defaults=defaults, repair=True)
    row = rows.get(path.name.lower()) or rows.get(path.stem.lower())
    report = validate_path(path, replace(options, overrides=row.credits) if row else options)
    if not row and report.package and (row := rows.get(report.package.metadata.id)):
        report = validate_path(path, replace(options, overrides=row.credits))
    if report.package is None:
        return Imported(Outcome.REFUSED, " ".join(error.message for error in report.errors), row=row)
    try:
        return replace(_store(report.package, report.warnings, row), row=row)
    except store.Duplicate as duplicate:
        return Imported(Outcome.PRESENT, _where(duplicate.pet), row=row)
    except Refusal as refusal:
        return Imported(Outcome.REFUSED, str(refusal), row=row)


def _store(package: Package, warnings: Sequence[Finding], row: Row | None) -> Imported:
    sheet = package.sheet.pixel_hash
    store.refuse_blocked(sheet)
    # Its owner may have replaced or withdrawn it since, and the old art must not come back as a second pet.
    imported = Pet.objects.filter(
        Q(pixel_hash=sheet) | Q(submissions__pixel_hash=sheet), source=Pet.Source.IMPORT
    )
    if earlier := imported.first():
        pet, is_changed, notes = _follow_row(earlier, row)
        return Imported(Outcome.UPDATED if is_changed else Outcome.PRESENT, _where(pet), notes)
    pet, _, notes = _follow_row(store.add_pet(package, source=Pet.Source.IMPORT, warnings=warnings), row)
    notes += tuple(warning.message for warning in warnings)
    if not pet.is_public:
        why = f"its licence is {pet.license}" if pet.license else "it states no licence"
        return Imported(Outcome.HELD, f"{pet.get_absolute_url()} waits for a moderator, because {why}", notes)
    counted = f" (warnings: {len(warnings)})" if warnings else ""
    return Imported(Outcome.ADDED, pet.get_absolute_url() + counted, notes)


@store.one_at_a_time()
def _follow_row(pet: Pet, row: Row | None) -> tuple[Pet, bool, tuple[str, ...]]:
    """Only what is new in the file is applied, so an old file undoes nothing that an owner or a moderator did."""
    if row is None:
        return pet, False, ()
    pet = Pet.objects.locked().get(pk=pet.pk)
    said = asdict(row.credits) | {"owner": row.owner}
    news = {name: value for name, value in said.items() if value and value != pet.upstream_text.get(name)}
    owner, notes = account_called(news["owner"]) if "owner" in news else None, []
    if "owner" in news and owner is None:
        notes.append(
            f"No account is called {quoted(news.pop('owner'))}. Run this again once they have joined."
        )
    elif owner and pet.publisher and pet.publisher != owner and "owner" not in pet.upstream_text:
        notes.append(f"It stays with {pet.publisher}, to whom a moderator gave it.")
        owner = None
    had_no_licence = not publishes(pet.license)
    for name in news.keys() - {"owner"}:
        setattr(pet, name, news[name])
    is_waiting = pet.status in (Pet.Status.PENDING_REVIEW, Pet.Status.UNKNOWN_PROVENANCE)
    has_a_public_twin = Pet.objects.public().filter(pixel_hash=pet.pixel_hash).exclude(pk=pet.pk).exists()
    if "license" in news and (pet.is_playable or (is_waiting and had_no_licence and not has_a_public_twin)):
        pet.status = store.status_for(pet.license)
    pet.upstream_text |= news
    pet.save()
    if owner:
        give(pet, owner)
    return pet, bool(news), tuple(notes)


def _where(pet: Pet) -> str:
    return f"{pet.get_absolute_url()} ({pet.get_status_display().lower()})"
