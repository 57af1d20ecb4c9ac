"""What a row of the feed changes about a pet. Nothing here reads or writes."""

from dataclasses import replace
from typing import Any

from pets.format import Metadata
from pets.format.findings import Findings
from pets.format.licences import publishes
from pets.format.playback import read_playback
from pets.mirror.rows import Row
from pets.models import Pet
from pets.store import status_for, text_fields

# A moderator has turned these down, so the evidence stays as they saw it.
FROZEN = (Pet.Status.TAKEN_DOWN, Pet.Status.REJECTED)


def licensed(row: Row, policy_licence: str) -> Metadata:
    return row.metadata if row.metadata.license else replace(row.metadata, license=policy_licence)


def upstream_fields(row: Row, policy_licence: str) -> dict[str, Any]:
    """A new pet's record of where it came from."""
    return {
        "upstream_id": row.id,
        "uploaded_at": row.uploaded_at,
        "upstream_sheet_url": row.sheet_url,
        "upstream_text": _text(row, policy_licence),
        **_counts(row),
    }


def changes(pet: Pet, row: Row) -> dict[str, Any]:
    """The fields that need another value, the sheet and the listing aside.

    Text follows the feed only while it still reads as the feed last gave it, so a moderator's edit stays.
    """
    if pet.status in FROZEN:
        return {}
    before = pet.upstream_text
    now = _text(row, before.get("license", pet.license))
    wanted = {name: now[name] for name in Pet.TEXT_FIELDS if getattr(pet, name) == before.get(name)}
    licence = wanted.get("license", pet.license)
    if licence != pet.license and pet.is_playable:
        wanted["status"] = status_for(licence)
    # The feed gives 0 for a count that it withholds.
    wanted |= {name: count for name, count in _counts(row).items() if count}
    wanted["upstream_text"] = now
    if row.sheet_url == pet.upstream_sheet_url:
        wanted["playback"] = read_playback(row.playback, pet.sheet_version, Findings())
    return {name: value for name, value in wanted.items() if getattr(pet, name) != value}


def was_approved_by_hand(pet: Pet) -> bool:
    return pet.is_playable and not publishes(pet.upstream_text.get("license", pet.license))


def _text(row: Row, policy_licence: str) -> dict[str, Any]:
    assigned = row.license_assigned or not row.metadata.license
    return text_fields(licensed(row, policy_licence)) | {"license_assigned": assigned}


def _counts(row: Row) -> dict[str, int]:
    return {"upstream_likes": row.likes, "upstream_downloads": row.downloads, "upstream_views": row.views}
