"""Opening the pictures that people bring, within limits."""

import io

from PIL import Image, ImageOps

from foundation.translation import gettext as _
from pets.format import images
from pets.format.limits import MIB, size_text
from pets.format.wording import grouped
from pets.hatching.problems import ArtProblem

MAX_PICTURE_BYTES = 10 * MIB
MAX_MEGAPIXELS = 16
MAX_SIDE = 16_000
SUFFIXES = (".png", ".webp", ".jpg", ".jpeg")

# Each scan is another pass over every pixel. A real progressive JPEG has about ten.
_JPEG_SCAN, _MAX_JPEG_SCANS = b"\xff\xda", 64


def open_artwork(data: bytes) -> Image.Image:
    """The RGBA pixels of a PNG, WebP or JPEG, the right way up."""
    if len(data) > MAX_PICTURE_BYTES:
        raise ArtProblem(
            "art-too-large",
            _("%(picture)s is over the limit of %(limit)s. Save it at a smaller size."),
            limit=size_text(MAX_PICTURE_BYTES),
        )
    if header := images.read_header(data):
        _check_size(header.size)
        if header.animated:
            raise ArtProblem(
                "art-animated",
                _("%(picture)s is an animated image. Lay its frames side by side in a still one."),
            )
    elif not data:
        raise ArtProblem(
            "art-type", _("%(picture)s is empty; it must be a PNG, WebP or JPEG. Export it as one.")
        )
    elif not data.startswith(b"\xff\xd8\xff"):
        raise ArtProblem(
            "art-type",
            _("%(picture)s is %(type)s; it must be a PNG, WebP or JPEG. Export it as one."),
            type=images.describe_type(data),
        )
    damaged = ArtProblem(
        "art-damaged", _("%(picture)s is truncated or damaged. Export it, or download it, again.")
    )
    if header.truncated if header else data.count(_JPEG_SCAN) > _MAX_JPEG_SCANS:
        raise damaged
    try:
        with Image.open(io.BytesIO(images.without_extras(data)), formats=("PNG", "WEBP", "JPEG")) as opened:
            _check_size(opened.size)
            ImageOps.exif_transpose(opened, in_place=True)
            picture = opened.convert("RGBA")
    except images.DECODING_ERRORS as error:
        raise damaged from error
    picture.info.clear()
    return picture


def _check_size(size: tuple[int, int]) -> None:
    width, height = size
    if width * height > MAX_MEGAPIXELS * 1_000_000 or max(size) > MAX_SIDE:
        raise ArtProblem(
            "art-too-large",
            _(
                "%(picture)s is %(size)s; the limit is %(megapixels)s megapixels, and %(side)s pixels a "
                "side. Scale it down."
            ),
            size=f"{width}×{height}",
            megapixels=MAX_MEGAPIXELS,
            side=grouped(MAX_SIDE),
        )
