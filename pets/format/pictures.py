"""Pictures of a pet for people to look at: the link preview, and the sheet with its bad cells marked."""

from collections.abc import Iterable
from dataclasses import dataclass
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from foundation.translation import gettext as _
from pets.format import images
from pets.format.animations import BY_NAME, CELL_HEIGHT, COLUMNS, IDLE, cell_box, row_name
from pets.format.derived import BATTLE_CELL, Stored, pixels_of
from pets.format.findings import Finding, Findings
from pets.format.lettering import drawable, write_line
from pets.format.sheet import decode_sheet

# The site's colours, as in static/css/tokens.css.
BACKGROUND, SURFACE, PANEL, LINE = "#0d0b1a", "#17142b", "#221e3d", "#332d57"
TEXT, MUTED, ACCENT, ON_ACCENT = "#f3f0ff", "#aba4d0", "#c6ff3e", "#141c00"
ERROR, WARNING = "#ff7b8e", "#ffc857"

PREVIEW_SIZE, LOGO_SIZE = (1200, 630), 72
MAX_PREVIEW_BYTES = 280_000  # WhatsApp drops a picture of more than about 300 KB

_LABELS_WIDTH, _NUMBERS_HEIGHT = 150, 28


@dataclass(frozen=True)
class Brand:
    """How a site signs its link previews. The logo is a square PNG."""

    name: str = "Codex Arena"
    accent: str = ACCENT
    logo: bytes = b""

    def stamp(self, card: Image.Image, corner: tuple[int, int]) -> None:
        if self.logo:
            logo = Image.open(BytesIO(self.logo)).resize((LOGO_SIZE, LOGO_SIZE), Image.Resampling.LANCZOS)
            card.paste(logo, corner, logo)


PLAIN = Brand()


def link_preview(sheet: Stored, name: str, subtitle: str = "", brand: Brand = PLAIN) -> bytes:
    """A 1200×630 PNG. A name in a script that the fonts lack is left to the page's own title."""
    image = pixels_of(sheet)
    card = Image.new("RGB", PREVIEW_SIZE, BACKGROUND)
    draw = ImageDraw.Draw(card)
    draw.ellipse((40, 55, 560, 575), fill=PANEL, outline=brand.accent, width=6)
    brand.stamp(card, (16, 16))
    hero = image.crop(cell_box(IDLE.row, 0))
    hero = hero.resize((hero.width * 2, hero.height * 2), Image.Resampling.LANCZOS)
    card.paste(hero, (300 - hero.width // 2, 315 - hero.height // 2), hero)
    for baseline, text, sizes, colour in (
        (122, drawable(brand.name.upper()), range(34, 19, -2), brand.accent),
        (232, drawable(name) or _("A new challenger"), range(84, 43, -4), TEXT),
        (300, drawable(subtitle), range(32, 33), MUTED),
    ):
        write_line(draw, (610, baseline), text, colour, sizes=sizes, room=550)
    for index, (state, column) in enumerate((("waving", 2), ("jumping", 2), ("running-right", 1))):
        pose = image.crop(cell_box(BY_NAME[state].row, column)).resize((168, 182), Image.Resampling.LANCZOS)
        card.paste(pose, (605 + index * 185, 360), pose)
    return preview_png(card)


def preview_png(card: Image.Image) -> bytes:
    """In full colour if that is small enough, and otherwise in as many colours as fit."""
    png = images.encode(card, "PNG", compress_level=3)
    for colours in (256, 32, 8):
        if len(png) > MAX_PREVIEW_BYTES:
            png = images.encode(
                card.quantize(colours, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE), "PNG"
            )
    return png


def marked_sheet(
    sheet: bytes, errors: Iterable[Finding] = (), warnings: Iterable[Finding] = ()
) -> bytes | None:
    """A labelled contact sheet (WebP) of any upload, or None if it cannot be read as a sheet.

    A cell with an error is crossed out in red, and one with a warning is framed in amber.
    """
    image = decode_sheet(sheet, Findings(), repair=True)
    if image is None:
        return None
    rows, half = image.height // CELL_HEIGHT, image.reduce(2)
    picture = Image.new(
        "RGB", (_LABELS_WIDTH + half.width + 1, _NUMBERS_HEIGHT + half.height + 1), BACKGROUND
    )
    draw, font = ImageDraw.Draw(picture), ImageFont.load_default(17)
    for row in range(rows):
        draw.text((10, _box(row, 0)[1] + BATTLE_CELL[1] // 2), f"{row}  {row_name(row)}", TEXT, font, "lm")
        for column in range(COLUMNS):
            draw.rectangle(_box(row, column), fill=PANEL, outline=LINE)
    for column in range(COLUMNS):
        draw.text((_box(0, column)[0] + BATTLE_CELL[0] // 2, 14), str(column), MUTED, font, "mm")
    picture.paste(half, (_LABELS_WIDTH, _NUMBERS_HEIGHT), half)
    for box in _boxes(warnings):
        draw.rectangle(box, outline=WARNING, width=4)
    for left, top, right, bottom in _boxes(errors):
        draw.rectangle((left, top, right, bottom), outline=ERROR, width=4)
        draw.line((left, top, right, bottom), ERROR, 3)
        draw.line((left, bottom, right, top), ERROR, 3)
    return images.encode(picture, "WEBP", quality=85, method=2)


def _box(row: int, column: int) -> tuple[int, int, int, int]:
    left, top = _LABELS_WIDTH + column * BATTLE_CELL[0], _NUMBERS_HEIGHT + row * BATTLE_CELL[1]
    return left, top, left + BATTLE_CELL[0], top + BATTLE_CELL[1]


def _boxes(findings: Iterable[Finding]) -> list[tuple[int, int, int, int]]:
    return [
        _box(each.row, column)
        for each in findings
        if each.row is not None and each.column is not None
        for column in each.columns or (each.column,)
    ]
