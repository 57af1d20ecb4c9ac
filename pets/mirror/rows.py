"""Reading the feed's JSON, which may hold anything."""

import json
import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from pets.format import Metadata, playback, scrub_metadata
from pets.format.findings import quoted
from pets.format.licences import LICENCES, UNKNOWN

MAX_COUNT = 10**9
MAX_URL = 2000
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,199}")


class Malformed(Exception):
    pass


@dataclass(frozen=True)
class Page:
    rows: list[object]
    total_pages: int


@dataclass(frozen=True)
class Row:
    """One pet of the feed. `metadata.license` is "" where the feed states none."""

    id: str
    uploaded_at: datetime
    sheet_url: str
    metadata: Metadata
    license_assigned: bool
    likes: int
    downloads: int
    views: int
    playback: playback.Playback  # not checked yet, because that takes the sheet


def parse_page(body: bytes, number: int) -> Page:
    try:
        document = json.loads(body)
    except (ValueError, RecursionError):
        what = "HTML" if body.lstrip().startswith(b"<") else "cut off, or not JSON"
        raise Malformed(f"the reply is {what}") from None
    match document:
        case {"pets": list(rows), "totalPages": int(total_pages)}:
            # Some servers count one page even when they have no pets.
            if not rows and number <= total_pages and document.get("total") != 0:
                raise Malformed(f"the page is empty, though the feed says that it has {total_pages}")
            return Page(rows, total_pages)
    raise Malformed('the reply has no "pets" and "totalPages"')


def id_of(raw: object) -> str | None:
    pet_id = raw.get("id") if isinstance(raw, dict) else None
    return pet_id if isinstance(pet_id, str) and _ID.fullmatch(pet_id) else None


def parse_row(raw: object) -> Row:
    """Only the id, the upload time and the sheet's URL must be right. The rest is made the best of."""
    if not isinstance(raw, dict) or not (pet_id := id_of(raw)):
        raise Malformed(f"it has no usable id: {quoted(raw.get('id') if isinstance(raw, dict) else raw)}")
    sheet_url = raw.get("spritesheetUrl")
    if not (isinstance(sheet_url, str) and 0 < len(sheet_url) <= MAX_URL and sheet_url.isprintable()):
        raise Malformed(f"spritesheetUrl is {quoted(sheet_url)}")
    return Row(
        id=pet_id,
        uploaded_at=_time(raw.get("uploadedAt")),
        sheet_url=sheet_url,
        metadata=_metadata(pet_id, raw),
        license_assigned=raw.get("licenseAssigned") is True,
        likes=_count(raw.get("likeCount")),
        downloads=_count(raw.get("downloadCount")),
        views=_count(raw.get("viewCount")),
        playback={key: raw.get(key) for key in playback.KEYS},
    )


def _metadata(pet_id: str, raw: dict[str, object]) -> Metadata:
    metadata = scrub_metadata(
        pet_id=pet_id,
        name=raw.get("displayName"),
        description=raw.get("description"),
        kind=raw.get("kind"),
        author=raw.get("ownerName") or raw.get("ownerHandle"),
        tags=raw.get("tags"),
        licence=raw.get("license"),
        attribution=raw.get("attribution"),
    )
    licence = LICENCES.get(metadata.license)
    if raw.get("license") and (licence is None or (licence.needs_attribution and not metadata.attribution)):
        # Terms that we cannot read are still terms, which the import policy must not replace.
        return replace(metadata, license=UNKNOWN.id)
    return metadata


def _time(value: object) -> datetime:
    try:
        moment = datetime.fromisoformat(value if isinstance(value, str) else "")
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        raise Malformed(f"uploadedAt is {quoted(value)}") from None


def _count(value: object) -> int:
    return int(min(value, MAX_COUNT)) if isinstance(value, int | float) and value > 0 else 0
