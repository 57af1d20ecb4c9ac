"""One frame's pixels: parts are shaded as they are laid down, and the whole is outlined at the end."""

from PIL import Image

from pets.bundled.art.palette import INK, Paint, Tone
from pets.bundled.art.shapes import Pixel
from pets.format.animations import CELL_HEIGHT, CELL_WIDTH

SCALE = 4
WIDTH = CELL_WIDTH // SCALE
HEIGHT = CELL_HEIGHT // SCALE
MARGIN = 1
GROUND_ROW = HEIGHT - 4

Area = frozenset[Pixel]


def _rim(area: Area) -> Area:
    return (
        frozenset([near for x, y in area for near in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))]) - area
    )


def _without_nubs(area: Area) -> Area:
    """A curve that just grazes a row leaves a lone pixel sticking out, which reads as noise."""
    edge = [(x, y) for x, y in area if (x - 1, y) not in area or (x + 1, y) not in area]
    return area - {
        (x, y) for x, y in edge if len(area & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}) < 2
    }


def _tone(area: Area, x: int, y: int, depth: int) -> Tone:
    """Light falls from above and a little to the left."""
    if depth and ((x + depth // 2, y - depth) not in area or (x, y - 1) not in area):
        return Tone.SHADE
    if depth > 1 and (x, y + 1) not in area and (x + 2, y) in area:
        return Tone.SHINE
    return Tone.BASE


class Canvas:
    def __init__(self) -> None:
        self._pixels: dict[Pixel, tuple[Paint, Tone]] = {}

    def lay(self, area: Area, paint: Paint, *, depth: int = 2, seam: bool = True) -> Area:
        """Put a part on top, parted by a seam from whatever it overlaps.

        `depth` is how thick its shaded edge is. Fine details have none, and keep every pixel.
        """
        if depth:
            area = _without_nubs(area)
        if seam:
            self._pixels |= dict.fromkeys(_rim(area) & self._pixels.keys(), (paint, Tone.SEAM))
        self._pixels |= {pixel: (paint, _tone(area, *pixel, depth)) for pixel in area}
        return area

    def tuck(self, area: Area, paint: Paint) -> None:
        """Put a part behind everything that is there already."""
        drawn = frozenset(self._pixels)
        showing = _without_nubs(area) - drawn
        self._pixels |= {pixel: (paint, _tone(area, *pixel, 1)) for pixel in showing}
        self.dye(showing & _rim(drawn), paint, Tone.SHADE)

    def dye(self, area: Area, paint: Paint, tone: Tone | None = None) -> None:
        """Recolour what is already there, keeping its shading unless a tone is given."""
        for pixel in area & self._pixels.keys():
            self._pixels[pixel] = paint, tone or self._pixels[pixel][1]

    def image(self) -> Image.Image:
        """The outlined frame, nudged back inside the margin if a leap or a swing took it out."""
        pixels = self._pixels | dict.fromkeys(_rim(frozenset(self._pixels)), (INK, Tone.BASE))
        xs, ys = [x for x, _ in pixels], [y for _, y in pixels]
        left = _fit(WIDTH // 2, min(xs), max(xs), WIDTH)
        top = _fit(GROUND_ROW, -max(ys), -min(ys), HEIGHT)
        colours = {(paint, tone): bytes((*paint.colour(tone), 255)) for paint, tone in set(pixels.values())}
        data = [bytes(4)] * (WIDTH * HEIGHT)
        for (x, y), shade in pixels.items():
            data[(top - y) * WIDTH + left + x] = colours[shade]
        return Image.frombytes("RGBA", (WIDTH, HEIGHT), b"".join(data))


def _fit(origin: int, low: int, high: int, size: int) -> int:
    least, most = MARGIN - low, size - MARGIN - 1 - high
    if least > most:
        raise ValueError(f"The drawing is {least - most} px too big for the {size} px side of its cell.")
    return min(max(origin, least), most)
