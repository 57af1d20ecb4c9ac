"""From a sprite sheet's bytes to the sheet that is stored."""

import hashlib
import threading
from dataclasses import dataclass, field
from functools import cached_property

from PIL import Image

from foundation.translation import gettext as _
from foundation.translation import gettext_noop
from pets.format import images
from pets.format.animations import ANIMATIONS, IDLE, VERSION_BY_SIZE, cell_box, sheet_size
from pets.format.cells import Cells, Repair, check_cells, repair_cells
from pets.format.findings import Findings
from pets.format.grid import Grid, Size, find_grid, fit_to_cells, possible_grids
from pets.format.limits import MAX_SHEET_BYTES, MAX_SHEET_MEGAPIXELS, MAX_STORED_SHEET_BYTES, size_text
from pets.format.playback import Playback, named_cells

PIXEL_HASH_VERSION = "p1"

# A file of a few KB can take about 250 MB to decode at the largest size that is scaled.
_one_scaling_at_a_time = threading.Lock()

# The quality of colour and of transparency. Even a sheet of pure noise fits at the last.
_LOSSY_QUALITIES = ((95, 100), (85, 100), (60, 100), (20, 10))
_NO_GRID = gettext_noop(
    "Its frames are not on an even grid of 9 or 11 rows, so it cannot be scaled. "
    "Cut it into one strip for each row, and give those to Hatch."
)


@dataclass(frozen=True)
class Sheet:
    """A usable sheet: unused cells are clear, and every frame is drawn.

    `webp` is what to store. `image` decodes it (12 MB: don't keep many). `states` are
    the animations that the artist drew; the others repeat idle.
    """

    version: int
    states: tuple[str, ...]
    pixel_hash: str
    webp: bytes = field(repr=False)
    playback: Playback = field(default_factory=dict)

    @cached_property
    def image(self) -> Image.Image:
        return _stored_pixels(self.webp)


def decode_sheet(data: bytes, findings: Findings, *, repair: bool = False) -> Image.Image | None:
    """The pixels of a sheet, at a standard size. Nothing is decoded before its header has passed.

    With `repair`, a sheet of another size is scaled, where its grid can be found.
    """
    before = len(findings.errors)
    if len(data) > MAX_SHEET_BYTES:
        report_oversized_sheet(len(data), findings)
    _check_header(data, findings)
    if len(findings.errors) > before:
        return None
    if not needs_scaling(data):
        return _decoded(data, findings)
    with _one_scaling_at_a_time:
        image = _decoded(data, findings)
        return _scaled(image, findings, repair) if image else None


def _decoded(data: bytes, findings: Findings) -> Image.Image | None:
    try:
        return images.decode(data)
    except images.DECODING_ERRORS:
        _report_damage(findings)
        return None


def _scaled(image: Image.Image, findings: Findings, repair: bool) -> Image.Image | None:
    if _is_opaque(image):
        _report_size(image.size, _("Export it at that size."), findings)
        _report_opaque(findings)
    elif (grid := find_grid(image)) is None:
        _report_size(image.size, _(_NO_GRID), findings)
    elif not repair:
        _report_size(
            image.size, _("Export it at that size, or let `pet repair` or Hatch scale it."), findings
        )
    else:
        findings.warn("sheet-scaled", scaling_note(grid))
        return fit_to_cells(image, grid)
    return None


def scaling_note(grid: Grid) -> str:
    message = (
        _("The sprite sheet was %(size)s, so it was scaled to %(standard)s.")
        if grid.is_scaled_standard
        else _(
            "The sprite sheet was %(size)s, in %(columns)s columns and %(rows)s rows, so it was scaled to %(standard)s."
        )
    )
    return message % {
        "size": _text(grid.size),
        "columns": grid.columns,
        "rows": grid.rows,
        "standard": _text(sheet_size(grid.version)),
    }


def needs_scaling(data: bytes) -> bool:
    """Whether the file is not of a standard size, so that `decode_sheet` has to scale it."""
    header = images.read_header(data)
    return header is not None and header.size not in VERSION_BY_SIZE


def _text(size: Size) -> str:
    return f"{size[0]}×{size[1]}"


def _report_size(size: Size, advice: str, findings: Findings) -> None:
    findings.error(
        "sheet-size",
        _(
            "The sprite sheet is %(size)s; it must be %(first)s (version 1) or %(second)s (version 2). %(advice)s"
        )
        % {
            "size": _text(size),
            "first": _text(sheet_size(1)),
            "second": _text(sheet_size(2)),
            "advice": advice,
        },
    )


def _is_opaque(image: Image.Image) -> bool:
    return image.getchannel("A").getextrema()[0] == 255


def _report_opaque(findings: Findings) -> None:
    findings.error(
        "sheet-opaque",
        _(
            "The sprite sheet has no transparency; its background must be transparent. "
            "Export it with an alpha channel, or let Hatch remove a flat background."
        ),
    )


def report_oversized_sheet(size: int, findings: Findings) -> None:
    findings.error(
        "sheet-too-large",
        _(
            "The sprite sheet is %(size)s; the limit is %(limit)s. "
            "Save it as WebP, with fewer colours or at a lower quality."
        )
        % {"size": size_text(size), "limit": size_text(MAX_SHEET_BYTES)},
    )


def _report_damage(findings: Findings) -> None:
    findings.error(
        "sheet-damaged", _("The sprite sheet is truncated or damaged. Export it, or download it, again.")
    )


def _check_header(data: bytes, findings: Findings) -> None:
    header = images.read_header(data)
    if header is None:
        message = (
            _(
                "The sprite sheet is %(type)s; it must be a WebP or PNG image. "
                "Export it as one: renaming the file is not enough."
            )
            if data
            else _(
                "The sprite sheet is empty; it must be a WebP or PNG image. "
                "Export it as one: renaming the file is not enough."
            )
        )
        findings.error("sheet-type", message % {"type": images.describe_type(data)})
        return
    if header.truncated:
        _report_damage(findings)
    if header.animated:
        findings.error(
            "sheet-animated",
            _("The sprite sheet is an animated image; it must be still. Lay the frames out in a grid."),
        )
    if header.size[0] * header.size[1] > MAX_SHEET_MEGAPIXELS * 1_000_000:
        advice = _("Export it at that size: a sheet is scaled only up to %(limit)s megapixels.") % {
            "limit": MAX_SHEET_MEGAPIXELS
        }
        _report_size(header.size, advice, findings)
    elif not possible_grids(header.size) and not (header.truncated and header.size == (0, 0)):
        _report_size(header.size, _(_NO_GRID), findings)


def check_sheet(
    data: bytes,
    image: Image.Image,
    required: frozenset[str] | None,
    findings: Findings,
    repair: Repair,
    playback: Playback,
) -> Sheet | None:
    """Check the pixels that `decode_sheet` gave for `data`, and normalise them in place."""
    version = VERSION_BY_SIZE[image.size]
    if _is_opaque(image):
        _report_opaque(findings)
        return None
    cells = Cells(image.getchannel("A"), version, named_cells(playback, version))
    check_cells(cells, required if required is None else required | {IDLE.name}, findings, repair)
    if findings.errors:
        return None
    images.clear_hidden_colour(image)
    changed = repair_cells(image, cells)
    webp = data[: images.webp_length(data)]
    if changed or not data.startswith(b"RIFF") or needs_scaling(data) or len(webp) > MAX_STORED_SHEET_BYTES:
        webp, image = encode_sheet(image, findings)
    return Sheet(version, cells.drawn_states(), pixel_hash(image), webp, playback)


def encode_sheet(image: Image.Image, findings: Findings) -> tuple[bytes, Image.Image]:
    """The best WebP that is small enough to store, and the pixels that it holds."""
    webp = images.lossless_webp(image)
    if MAX_STORED_SHEET_BYTES < len(webp) < MAX_STORED_SHEET_BYTES * 1.5:
        webp = images.lossless_webp(image, thorough=True)
    if len(webp) <= MAX_STORED_SHEET_BYTES:
        return webp, image
    for quality, alpha_quality in _LOSSY_QUALITIES:
        webp = images.encode(image, "WEBP", quality=quality, alpha_quality=alpha_quality, method=2)
        if len(webp) <= MAX_STORED_SHEET_BYTES:
            break
    findings.warn(
        "sheet-compressed",
        _(
            "The sprite sheet does not fit in %(limit)s without loss, so it is stored as a WebP of quality "
            "%(quality)s out of 100, which softens fine detail. "
            "To choose for yourself, save it as a WebP within that size."
        )
        % {"limit": size_text(MAX_STORED_SHEET_BYTES), "quality": quality},
    )
    return webp, _stored_pixels(webp)


def _stored_pixels(webp: bytes) -> Image.Image:
    image = images.decode(webp)
    images.clear_hidden_colour(image)
    return image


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
