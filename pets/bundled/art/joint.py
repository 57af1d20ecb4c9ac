"""A place on a pet's body, with its own axes, that parts are drawn from."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from math import cos, radians, sin, tan

from pets.bundled.art.canvas import Area, Canvas
from pets.bundled.art.palette import Paint, Tone
from pets.bundled.art.shapes import Point, Shape, pixels_inside

SIDES = (1, -1)  # The right side comes first because it is the far one when a pet turns to run.


def _snap(value: float) -> int:
    return round(round(value, 4))


@lru_cache(1024)
def _covered(shape: Shape, across: Point, up: Point) -> Area:
    """From the origin. Joints sit on whole pixels, so a part that only moves is not worked out again."""
    (ax, ay), (ux, uy) = across, up
    placed = ([(ax * x + ux * y, ay * x + uy * y) for x, y in corners] for corners in shape)
    return frozenset().union(*map(pixels_inside, placed))


@dataclass(frozen=True)
class Joint:
    canvas: Canvas
    yaw: float
    origin: Point = (0, 0)
    across: Point = (1, 0)
    up: Point = (0, 1)

    def move(self, x: float, y: float, angle: float = 0) -> "Joint":
        """A child joint. It sits on a whole pixel, so that its parts do not shimmer as it travels."""
        ox, oy = self._place(x, y)
        c, s = cos(radians(angle)), sin(radians(angle))
        origin = _snap(ox), _snap(oy)
        return replace(self, origin=origin, across=self._direction(c, -s), up=self._direction(s, c))

    def around(self, x: float, y: float, z: float = 0, *, side: int = 1, angle: float = 0) -> "Joint":
        """A child joint that swings round when the pet turns; z is how far forward it sits."""
        yaw = radians(self.yaw)
        return self.move(side * x * cos(yaw) + z * sin(yaw), y).scale(side, 1).move(0, 0, angle)

    def scale(self, x: float, y: float) -> "Joint":
        return replace(self, across=self._direction(x, 0), up=self._direction(0, y))

    def slant(self, angle: float) -> "Joint":
        """Lean without rotating, so that level edges stay level instead of breaking into steps."""
        return replace(self, up=self._direction(tan(radians(angle)), 1))

    def area(self, shape: Shape) -> Area:
        """The pixels that a shape covers from here. Whatever would sink into the ground is cut off."""
        left, bottom = _snap(self.origin[0]), _snap(self.origin[1])
        covered = _covered(shape, self.across, self.up)
        return frozenset((left + x, bottom + y) for x, y in covered if bottom + y >= 0)

    def part(self, shape: Shape, paint: Paint, *, depth: int = 2, seam: bool = True) -> Area:
        return self.canvas.lay(self.area(shape), paint, depth=depth, seam=seam)

    def mark(self, shape: Shape, paint: Paint, on: Area, tone: Tone | None = None) -> None:
        """A marking, clipped to the part that it is on."""
        self.canvas.dye(self.area(shape) & on, paint, tone)

    def stamp(self, pattern: str, paints: Mapping[str, Paint], *, side: int = 1, flip: bool = False) -> None:
        """Centre a pixel pattern (rows parted by spaces) here, unscaled so that small features stay crisp."""
        rows = [row[::-1] if flip else row for row in pattern.split()]
        # An odd width cannot be centred, so the spare column goes to the outside of the face.
        left = _snap(self.origin[0]) - (len(rows[0]) + (side < 0)) // 2
        top = _snap(self.origin[1]) + len(rows) // 2
        for key, paint in paints.items():
            area = (
                (left + x, top - y) for y, row in enumerate(rows) for x, at in enumerate(row) if at == key
            )
            self.canvas.dye(frozenset(area), paint, Tone.BASE)

    def _direction(self, x: float, y: float) -> Point:
        return self.across[0] * x + self.up[0] * y, self.across[1] * x + self.up[1] * y

    def _place(self, x: float, y: float) -> Point:
        dx, dy = self._direction(x, y)
        return self.origin[0] + dx, self.origin[1] + dy
