"""Forms of a pet that few people ask for, so they are made on request. The slow ones are then kept."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from django.core.cache import caches
from django.utils.translation import gettext as _

from community.models import site_settings
from pets.coarse import coarser
from pets.files import file_stem, read_file, write_file
from pets.format import STRIP_CELL, images, link_preview, nine_row_sheet, write_zip
from pets.format.lettering import drawable
from pets.format.pictures import Brand
from pets.image_work import IMAGE_WORK
from pets.models import Pet

# Raise it when `link_preview` or `draw_lineup` draws differently, so that stored and cached previews are made again.
PREVIEW_DESIGN = 4
LIGHT_STRIP_CACHED_SECONDS = 86_400


def package_zip(pet: Pet, version: int) -> bytes:
    """The download. Version 1 of a version 2 pet is its first nine rows."""
    if version >= pet.sheet_version:
        return write_zip(pet.manifest(), read_file(pet.sheet.name))
    cut = partial(nine_row_sheet, playback=pet.playback)
    return write_zip(
        pet.manifest(version), _kept(pet, "nine_row_sheet", "webp", str(pet.playback or ""), cut)
    )


def preview_image(pet: Pet) -> bytes:
    """The pet's row has room for one, which is English. `pets.lineups.pet_preview` keeps the others."""
    text = f"{preview_design()} {pet.name}{_byline(pet)}"
    return _kept(pet, "preview", "png", text, preview_drawing(pet))


def preview_drawing(pet: Pet) -> Callable[[bytes], bytes]:
    """It takes the pet's sheet."""
    return partial(link_preview, name=pet.name, subtitle=_byline(pet), brand=site_brand())


def _byline(pet: Pet) -> str:
    return _("by %(author)s") % {"author": pet.author} if drawable(pet.author) else ""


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


def light_strip(pet: Pet, most_bytes: int) -> bytes:
    """The idle strip, made coarser if it weighs more than this."""
    strip = read_file(pet.strip.name)
    if len(strip) <= most_bytes:
        return strip
    cache, key = caches["resilient"], f"light-strip:{most_bytes}:{pet.strip.name}"
    light: bytes | None = cache.get(key)
    if light is None:
        light = IMAGE_WORK.run(coarser, strip, most_bytes)
        cache.set(key, light, LIGHT_STRIP_CACHED_SECONDS)
    return light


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
