"""Telling what a picture's background is, from its border."""

from dataclasses import dataclass
from functools import reduce

from PIL import Image, ImageChops, ImageStat

from foundation.translation import gettext as _
from pets.hatching.masks import above, count
from pets.hatching.problems import ArtProblem

_FLAT_DISTANCE = 24
_FLAT_SHARE = 0.7
_CHROMA_GAP = 80


@dataclass(frozen=True)
class Key:
    """A flat background colour, and how far its own noise strays from it."""

    colour: tuple[int, ...]
    tolerance: int

    def __str__(self) -> str:
        return "#" + bytes(self.colour).hex()

    @property
    def _strong(self) -> list[bool]:
        middle = (min(self.colour) + max(self.colour)) / 2
        return [value > middle for value in self.colour]

    @property
    def strength(self) -> int:
        """The key's own `tint`: 255 for pure green or magenta."""
        channels = list(zip(self.colour, self._strong, strict=True))
        weakest = min((value for value, strong in channels if strong), default=0)
        return weakest - max(value for value, strong in channels if not strong)

    @property
    def is_chroma(self) -> bool:
        """Vivid, as green and magenta are. White, black and grey also turn up inside a pet."""
        return self.strength >= _CHROMA_GAP

    def distance(self, rgb: Image.Image) -> Image.Image:
        """The largest difference from the key in any channel. In a blend it is in proportion to coverage."""
        difference = ImageChops.difference(rgb, Image.new("RGB", rgb.size, self.colour))
        return reduce(ImageChops.lighter, difference.split())

    def tint(self, rgb: Image.Image) -> Image.Image:
        """How far the key's strong channels stand above the others: for green, G - max(R, B)."""
        bands = list(zip(rgb.split(), self._strong, strict=True))
        return ImageChops.subtract(
            reduce(ImageChops.darker, (band for band, strong in bands if strong)),
            reduce(ImageChops.lighter, (band for band, strong in bands if not strong)),
        )


def find_key(picture: Image.Image) -> Key | None:
    """The background's colour, or None where it is transparent already."""
    alpha = picture.getchannel("A")
    if count(above(alpha, 127)) < picture.width * picture.height * 0.98:
        return None
    border = _border(picture.convert("RGB"))
    colour = tuple(ImageStat.Stat(border).median)
    spread = Key(colour, 0).distance(border).histogram()
    flat = spread[: _FLAT_DISTANCE + 1]
    if sum(flat) < border.width * _FLAT_SHARE:
        raise ArtProblem(
            "background-not-flat",
            _(
                "%(picture)s has a background that is not transparent, and only %(share)s of its edge is "
                "one colour (a painted checkerboard is not transparency). Put it on flat green or magenta."
            ),
            share=f"{sum(flat) / border.width:.0%}",
        )
    noise = sum(distance * pixels for distance, pixels in enumerate(flat)) / sum(flat)
    return Key(colour, round(min(14 + noise * 3, 48)))


def _border(rgb: Image.Image) -> Image.Image:
    width, height = rgb.size
    sides = (
        (0, 0, width, 1),
        (0, height - 1, width, height),
        (0, 0, 1, height),
        (width - 1, 0, width, height),
    )
    return Image.frombytes("RGB", (2 * (width + height), 1), b"".join(rgb.crop(s).tobytes() for s in sides))
