"""Pets' images in Django's default storage, as `pets/<field>/<id>-<hash of the content>.<type>`."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.utils import timezone

from pets.format import Package, sha256
from pets.format.derived import small_sheets
from pets.format.playback import Playback
from pets.models import Pet

# A file is written before the row that refers to it, so a young one may be about to be used.
UNUSED_FILE_GRACE = timedelta(hours=1)


@dataclass(frozen=True)
class Art:
    """A sheet and its derived images, in storage. The names are those of Pet's fields."""

    sheet_version: int
    sheet_sha256: str
    pixel_hash: str
    sheet: str
    strip: str
    battle_sheet: str
    playback: Playback


def write_art(package: Package, small: tuple[bytes, bytes] | None = None) -> Art:
    """The slow part of storing a pet, unless its `small_sheets` are given. Any thread may call it."""
    sheet, pet_id = package.sheet, package.metadata.id
    strip, battle_sheet = small or small_sheets(sheet.webp)

    def write(field: str, data: bytes) -> str:
        return write_file(file_stem(field, pet_id, data) + ".webp", data)

    return Art(
        sheet_version=sheet.version,
        sheet_sha256=sha256(sheet.webp),
        pixel_hash=sheet.pixel_hash,
        sheet=write("sheet", sheet.webp),
        strip=write("strip", strip),
        battle_sheet=write("battle_sheet", battle_sheet),
        playback=sheet.playback,
    )


def file_stem(field: str, pet_id: str, content: bytes) -> str:
    return f"pets/{field}/{pet_id}-{sha256(content)[:16]}"


def write_file(name: str, data: bytes) -> str:
    """Returns the name that storage chose. A file already there is not trusted: a crash may have cut it."""
    return default_storage.save(name, ContentFile(data))


def read_file(name: str | None) -> bytes:
    """Raises FileNotFoundError, on any storage."""
    if not name:
        raise FileNotFoundError("The pet has no such file.")
    with default_storage.open(name) as file:
        data: bytes = file.read()
    return data


def delete_unused_files() -> int:
    """Delete the files that no pet refers to, and say how many there were."""
    return sum(
        delete_files_other_than(f"pets/{field}", Pet.objects.values_list(field, flat=True))
        for field in Pet.FILE_FIELDS
    )


def delete_files_other_than(folder: str, used: Iterable[str]) -> int:
    cutoff = timezone.now() - UNUSED_FILE_GRACE
    deleted = 0
    for name in _stored_names(folder) - set(used):
        with suppress(FileNotFoundError):
            if default_storage.get_modified_time(name) < cutoff:
                default_storage.delete(name)
                deleted += 1
    return deleted


def _stored_names(folder: str) -> set[str]:
    try:
        return {f"{folder}/{name}" for name in default_storage.listdir(folder)[1]}
    except FileNotFoundError:
        return set()
