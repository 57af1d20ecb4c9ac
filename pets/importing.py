"""Bulk import of the packages in a folder."""

import os
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from pets import store
from pets.format import Credits, Options, validate_path
from pets.format.containers import is_clutter
from pets.format.locating import MANIFEST_NAMES
from pets.models import Pet


class Outcome(StrEnum):
    ADDED = "added"
    HELD = "held"
    PRESENT = "present"
    REFUSED = "refused"


@dataclass(frozen=True)
class Imported:
    outcome: Outcome
    detail: str
    notes: tuple[str, ...] = ()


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


def import_package(path: Path, defaults: Credits) -> Imported:
    report = validate_path(path, Options(defaults=defaults, repair=True))
    if report.package is None:
        return Imported(Outcome.REFUSED, " ".join(error.message for error in report.errors))
    try:
        pet = store.add_pet(report.package, source=Pet.Source.IMPORT, warnings=report.warnings)
    except store.Duplicate as duplicate:
        twin = duplicate.pet
        return Imported(Outcome.PRESENT, f"{twin.get_absolute_url()} ({twin.get_status_display().lower()})")
    except store.SheetBlocked as refusal:
        return Imported(Outcome.REFUSED, str(refusal))
    notes = tuple(warning.message for warning in report.warnings)
    if not pet.is_public:
        why = f"its licence is {pet.license}" if pet.license else "it states no licence"
        return Imported(Outcome.HELD, f"{pet.get_absolute_url()} waits for a moderator, because {why}", notes)
    warnings = f" (warnings: {len(report.warnings)})" if report.warnings else ""
    return Imported(Outcome.ADDED, pet.get_absolute_url() + warnings, notes)
