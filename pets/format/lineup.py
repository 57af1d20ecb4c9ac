"""A link preview of several pets: a row of them on named steps, under a title."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw

from pets.format import images
from pets.format.animations import BY_NAME, CELL_HEIGHT, CELL_WIDTH, IDLE, cell_box
from pets.format.lettering import drawable, write_line
from pets.format.pictures import (
    BACKGROUND,
    LINE,
    MUTED,
    ON_ACCENT,
    PANEL,
    PLAIN,
    PREVIEW_SIZE,
    SURFACE,
    TEXT,
    Brand,
    preview_png,
)

_WIDTH, _HEIGHT = PREVIEW_SIZE
_MARGIN, _GAP = 30, 8
_WIDEST_STEP = 250
_FEATURED_WIDTH = 1.5
_STEP_HEIGHT, _FEATURED_STEP_HEIGHT, _RISE = 128, 150, 14
_LARGEST_PET, _LARGEST_FEATURED_PET = 1.15, 1.35


@dataclass(frozen=True)
class Figure:
    """One pet and its step. `sheet` is the name of a stored sheet. Without one, a question mark stands there."""

    sheet: str | None
    name: str
    caption: str = ""
    badge: str = ""
    pose: str = "idle"
    featured: bool = False
    rise: int = 0  # from 0 to 2, for the second and third steps of a podium


@dataclass(frozen=True)
class Lineup:
    title: str
    subtitle: str
    figures: Sequence[Figure]


def draw_lineup(lineup: Lineup, read_sheet: Callable[[str], bytes], brand: Brand = PLAIN) -> bytes:
    """A 1200×630 PNG, with room for eight figures."""
    card = Image.new("RGB", PREVIEW_SIZE, BACKGROUND)
    draw = ImageDraw.Draw(card)
    draw.ellipse((-150, 330, _WIDTH + 150, 1000), fill=SURFACE, outline=LINE, width=4)
    brand.stamp(card, (16, 8))
    for baseline, text, sizes, colour in (
        (54, drawable(brand.name.upper()), range(26, 27), brand.accent),
        (132, lineup.title, range(72, 43, -4), TEXT),
        (184, lineup.subtitle, range(30, 23, -2), MUTED),
    ):
        at, room = (_WIDTH / 2, baseline), _WIDTH - 4 * _MARGIN
        write_line(draw, at, drawable(text), colour, sizes=sizes, room=room, centred=True)
    shares = [_FEATURED_WIDTH if figure.featured else 1 for figure in lineup.figures]
    unit = min(_WIDEST_STEP, (_WIDTH - 2 * _MARGIN) / max(1, sum(shares)))
    left = (_WIDTH - unit * sum(shares)) / 2
    for figure, share in zip(lineup.figures, shares, strict=True):
        width = unit * share
        top = _draw_step(draw, figure, left + width / 2, width - _GAP, brand.accent)
        sheet = images.decode(read_sheet(figure.sheet)) if figure.sheet else None
        _draw_pet(card, figure, sheet, (left + width / 2, top), width)
        left += width
    return preview_png(card)


def _draw_step(draw: ImageDraw.ImageDraw, figure: Figure, middle: float, width: float, accent: str) -> int:
    """Returns where its top is."""
    top = _HEIGHT - (_FEATURED_STEP_HEIGHT + _RISE if figure.featured else _STEP_HEIGHT + figure.rise * _RISE)
    fill, edge = (accent, accent) if figure.featured else (PANEL, LINE)
    draw.rounded_rectangle((middle - width / 2, top, middle + width / 2, _HEIGHT + 20), 14, fill, edge, 3)
    largest = 40 if figure.featured else 30
    lines = [
        (drawable(figure.name), range(largest, 15, -2), TEXT),
        (drawable(figure.caption), range(22, 15, -2), MUTED),
        (drawable(figure.badge), range(24, 15, -2), accent),
    ]
    for number, (text, sizes, colour) in enumerate(line for line in lines if line[0]):
        at = (middle, top + largest + 12 + number * 34)
        ink = ON_ACCENT if figure.featured else colour
        write_line(draw, at, text, ink, sizes=sizes, room=width - 14, centred=True)
    return top


def _draw_pet(
    card: Image.Image, figure: Figure, sheet: Image.Image | None, feet: tuple[float, int], width: float
) -> None:
    middle, floor = feet
    if sheet is None:
        draw, radius = ImageDraw.Draw(card), min(width * 0.38, 72)
        centre, size = floor - radius - 14, int(radius * 1.2)
        draw.circle((middle, centre), radius, PANEL, LINE, 4)
        write_line(
            draw,
            (middle, centre + size * 0.35),
            "?",
            MUTED,
            sizes=range(size, size + 1),
            room=width,
            centred=True,
        )
        return
    animation = BY_NAME[figure.pose]
    # Halfway through idle, a pet tends to be blinking.
    pet = sheet.crop(cell_box(animation.row, 0 if animation is IDLE else animation.frames // 2))
    # Artists leave different margins, and every pet should stand on its step.
    pet = pet.crop(pet.getbbox() or (0, 0, CELL_WIDTH, CELL_HEIGHT))
    scale = min(
        _LARGEST_FEATURED_PET if figure.featured else _LARGEST_PET,
        width / pet.width,
        (floor - 200) / pet.height,
    )
    pet = pet.resize(
        (max(1, round(pet.width * scale)), max(1, round(pet.height * scale))), Image.Resampling.LANCZOS
    )
    card.paste(pet, (round(middle - pet.width / 2), floor + 4 - pet.height), pet)
