"""Forms of a pet that few people ask for, so they are made on request. The slow ones are then kept."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from community.models import site_settings
from pets.files import file_stem, read_file, write_file
from pets.format import STRIP_CELL, images, link_preview, nine_row_sheet, write_zip
from pets.format.lettering import drawable
from pets.format.pictures import Brand
from pets.image_work import IMAGE_WORK
from pets.models import Pet

# Raise it when `link_preview` or `draw_lineup` draws differently, so that stored and cached previews are made again.
PREVIEW_DESIGN = 4


def package_zip(pet: Pet, version: int) -> bytes:
    """The download. Version 1 of a version 2 pet is its first nine rows."""
    if version >= pet.sheet_version:
        return write_zip(pet.manifest(), read_file(pet.sheet.name))
    cut = partial(nine_row_sheet, playback=pet.playback)
    return write_zip(
        pet.manifest(version), _kept(pet, "nine_row_sheet", "webp", str(pet.playback or ""), cut)
    )


def preview_image(pet: Pet) -> bytes:
    subtitle = f"by {pet.author}" if drawable(pet.author) else ""
    draw = partial(link_preview, name=pet.name, subtitle=subtitle, brand=site_brand())
    return _kept(pet, "preview", "png", f"{preview_design()} {pet.name}{subtitle}", draw)


def preview_design() -> str:
    return f"{PREVIEW_DESIGN}{site_settings().look}"


def site_brand() -> Brand:
    site = site_settings()
    return Brand(site.name, site.accent, bytes(site.logo) if site.logo_version else b"")


def poster(pet: Pet) -> bytes:
    """Idle's first frame."""
    return images.encode(
        images.decode(read_file(pet.strip.name)).crop((0, 0, *STRIP_CELL)), "WEBP", quality=90
    )


def _kept(pet: Pet, field: str, suffix: str, text: str, make: Callable[[bytes], bytes]) -> bytes:
    """Named by a hash of what it is made from, so that a change of sheet or text makes it again."""
    stem = file_stem(field, pet.slug, f"{pet.sheet_sha256}{text}".encode())
    row = Pet.objects.filter(pk=pet.pk)

    def read() -> bytes:
        # Not from `pet`, which may be older than what another request has just made.
        name = row.values_list(field, flat=True).first() or ""
        return read_file(name if name.startswith(stem) else None)

    def make_and_store() -> bytes:
        data = IMAGE_WORK.run(make, read_file(pet.sheet.name))
        row.update(**{field: write_file(f"{stem}.{suffix}", data)})
        return data

    return made_once(read, make_and_store)


def made_once(read: Callable[[], bytes], make: Callable[[], bytes]) -> bytes:
    """`read` raises FileNotFoundError until `make` has stored its result.

    A process makes one thing at a time, so a burst of requests for a new picture draws and stores it only once.
    """
    with suppress(FileNotFoundError):
        return read()
    with IMAGE_WORK.take():
        with suppress(FileNotFoundError):
            return read()
        return make()
