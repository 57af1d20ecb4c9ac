"""Paints: each is a flat colour with the shade, shine and seam tones that go with it."""

from enum import IntEnum, auto
from typing import NamedTuple

from PIL import ImageColor

Colour = tuple[int, ...]
OUTLINE = "#2e1a3c"


class Tone(IntEnum):
    SHINE = auto()
    BASE = auto()
    SHADE = auto()
    SEAM = auto()


class Paint(NamedTuple):
    base: str
    shade: str

    def colour(self, tone: Tone) -> Colour:
        match tone:
            case Tone.SHINE:
                return _mix(self.base, "#fffdf0", 0.5)
            case Tone.BASE:
                return ImageColor.getrgb(self.base)
            case Tone.SHADE:
                return ImageColor.getrgb(self.shade)
            case Tone.SEAM:
                return _mix(self.shade, OUTLINE, 0.55)


def flat(colour: str) -> Paint:
    return Paint(colour, colour)


def _mix(start: str, end: str, amount: float) -> Colour:
    channels = zip(ImageColor.getrgb(start), ImageColor.getrgb(end), strict=True)
    return tuple(round(a + (b - a) * amount) for a, b in channels)


INK = flat(OUTLINE)
WHITE = Paint("#ffffff", "#d5d3f0")
CREAM = Paint("#fff3da", "#f0c9a4")
GOLD = Paint("#ffd645", "#f09a2e")
PINK = Paint("#ff9db8", "#ec6f9c")
RED = Paint("#ff5566", "#cc3059")
