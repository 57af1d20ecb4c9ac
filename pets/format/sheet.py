"""From a sprite sheet's bytes to the sheet that is stored."""

import hashlib
from dataclasses import dataclass, field

from PIL import Image

from pets.format import images
from pets.format.animations import ANIMATIONS, IDLE, VERSION_BY_SIZE, cell_box, sheet_size
from pets.format.cells import Cells, check_cells, repair_cells
from pets.format.findings import Findings
from pets.format.limits import MAX_SHEET_BYTES, MIN_VISIBLE_PIXELS, size_text

PIXEL_HASH_VERSION = "p1"


@dataclass(frozen=True)
class Sheet:
    """A usable sheet: unused cells are clear, and every frame is drawn.

    `webp` is what to store. `image` holds the same pixels decoded (12 MB: don't keep many). `states` are
    the animations that the artist drew; the others repeat idle.
    """

    version: int
    states: tuple[str, ...]
    pixel_hash: str
    webp: bytes = field(repr=False)
    image: Image.Image = field(repr=False, compare=False)


def decode_sheet(data: bytes, findings: Findings) -> Image.Image | None:
    """The pixels of a file of the right type and size. Nothing is decoded before its header has passed."""
    before = len(findings.errors)
    if len(data) > MAX_SHEET_BYTES:
        report_oversized_sheet(len(data), findings)
    _check_header(data, findings)
    if len(findings.errors) > before:
        return None
    try:
        return images.decode(data)
    except images.DECODING_ERRORS:
        _report_damage(findings)
        return None


def report_oversized_sheet(size: int, findings: Findings) -> None:
    findings.error(
        "sheet-too-large",
        f"The sprite sheet is {size_text(size)}; the limit is {size_text(MAX_SHEET_BYTES)}. "
        "Save it as WebP, with fewer colours or at a lower quality.",
    )


def _report_damage(findings: Findings) -> None:
    findings.error(
        "sheet-damaged", "The sprite sheet is truncated or damaged. Export it, or download it, again."
    )


def _check_header(data: bytes, findings: Findings) -> None:
    header = images.read_header(data)
    if header is None:
        findings.error(
            "sheet-type",
            f"The sprite sheet is {images.describe_type(data)}; it must be a WebP or PNG image. "
            "Export it as one: renaming the file is not enough.",
        )
        return
    if header.truncated:
        _report_damage(findings)
    if header.animated:
        findings.error(
            "sheet-animated",
            "The sprite sheet is an animated image; it must be still. Lay the frames out in a grid.",
        )
    if header.size not in VERSION_BY_SIZE and not (header.truncated and header.size == (0, 0)):
        found, first, second = (f"{w}×{h}" for w, h in (header.size, sheet_size(1), sheet_size(2)))
        findings.error(
            "sheet-size",
            f"The sprite sheet is {found}; it must be {first} (version 1) or {second} (version 2). "
            "Export it at that size, or let Hatch fit it.",
        )


def check_sheet(
    data: bytes, image: Image.Image, required: frozenset[str] | None, findings: Findings
) -> Sheet | None:
    """Check the pixels that `decode_sheet` gave for `data`, and normalise them in place."""
    version = VERSION_BY_SIZE[image.size]
    alpha = image.getchannel("A")
    if alpha.getextrema()[0] == 255:
        findings.error(
            "sheet-opaque",
            "The sprite sheet has no transparency; its background must be transparent. "
            "Export it with an alpha channel, or let Hatch remove a flat background.",
        )
        return None
    cells = Cells(alpha, version)
    check_cells(cells, required, findings)
    if not findings.errors and not cells.frame_columns(IDLE.row):
        findings.error(
            "cell-empty",
            f"Row 0 (idle) has no frame with {MIN_VISIBLE_PIXELS} visible pixels; draw at least one.",
            row=IDLE.row,
            column=0,
            state=IDLE.name,
        )
    if findings.errors:
        return None
    images.clear_hidden_colour(image)
    changed = repair_cells(image, cells)
    unchanged_webp = not changed and data.startswith(b"RIFF")
    webp = data[: images.webp_length(data)] if unchanged_webp else encode_sheet(image)
    if len(webp) > MAX_SHEET_BYTES:
        findings.error(
            "sheet-too-large",
            f"The sprite sheet grows to {size_text(len(webp))} as a lossless WebP; the limit is "
            f"{size_text(MAX_SHEET_BYTES)}. Clear its unused cells and save it as WebP yourself.",
        )
        return None
    return Sheet(version, cells.drawn_states(), pixel_hash(image), webp, image)


def encode_sheet(image: Image.Image) -> bytes:
    quick = images.lossless_webp(image)
    return quick if len(quick) <= MAX_SHEET_BYTES else images.lossless_webp(image, thorough=True)


def pixel_hash(image: Image.Image) -> str:
    """`p1:` and the SHA-256 of a normalised sheet's 57 animation frames: RGBA bytes, in reading order.

    Version 2's extra cells are left out, so that a sheet and its 9-row form count as the same art. Stored
    hashes outlive releases: any change to this, or to normalising, needs a new `PIXEL_HASH_VERSION`.
    """
    digest = hashlib.sha256()
    for animation in ANIMATIONS:
        for column in range(animation.frames):
            digest.update(image.crop(cell_box(animation.row, column)).tobytes())
    return f"{PIXEL_HASH_VERSION}:{digest.hexdigest()}"
