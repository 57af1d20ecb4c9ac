"""Outlines to draw with. A shape is a union of polygons, so `+` joins two shapes into one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, copysign, cos, dist, floor, sin, tau

Point = tuple[float, float]
Polygon = tuple[Point, ...]
Shape = tuple[Polygon, ...]
Pixel = tuple[int, int]


def polygon(*corners: Point) -> Shape:
    return (corners,)


def box(left: float, bottom: float, right: float, top: float) -> Shape:
    return polygon((left, bottom), (right, bottom), (right, top), (left, top))


@lru_cache(512)
def oval(x: float, y: float, rx: float, ry: float | None = None, *, square: float = 2) -> Shape:
    """An ellipse, which gets boxier as `square` rises above 2."""
    ry = rx if ry is None else ry
    steps = 48 if max(rx, ry) > 5 else 16

    def bulge(value: float) -> float:
        return copysign(abs(value) ** (2 / square), value)

    angles = (tau * step / steps for step in range(steps))
    return polygon(*((x + rx * bulge(cos(a)), y + ry * bulge(sin(a))) for a in angles))


def blob(*corners: Point) -> Shape:
    """A polygon with its corners rounded off. Give a corner twice to keep it sharp."""
    points = list(corners)
    for _ in range(3):
        edges = pairwise([*points, points[0]])
        points = [
            (ax + (bx - ax) * t, ay + (by - ay) * t) for (ax, ay), (bx, by) in edges for t in (0.25, 0.75)
        ]
    return polygon(*points)


def symmetric(*right_half: Point) -> Polygon:
    return (*right_half, *((-x, y) for x, y in reversed(right_half)))


@lru_cache(512)
def tube(*knots: tuple[float, float, float]) -> Shape:
    """A limb or tail: a disc swept along a Bézier curve whose knots are (x, y, radius)."""
    steps = ceil(1.5 * sum(dist(a[:2], b[:2]) for a, b in pairwise(knots))) + 1
    return tuple(oval(*_bezier(knots, step / steps))[0] for step in range(steps + 1))


def _bezier(knots: Sequence[tuple[float, float, float]], t: float) -> tuple[float, float, float]:
    while len(knots) > 1:
        knots = [
            (ax + (bx - ax) * t, ay + (by - ay) * t, ar + (br - ar) * t)
            for (ax, ay, ar), (bx, by, br) in pairwise(knots)
        ]
    return knots[0]


def pixels_inside(corners: Sequence[Point]) -> Iterator[Pixel]:
    """The pixels whose centres lie in a polygon."""
    # Rounding hides the last bits of sin and cos, which differ between platforms.
    points = [(round(x, 4), round(y, 4)) for x, y in corners]
    crossings: dict[int, list[float]] = {}
    for (ax, ay), (bx, by) in pairwise([*points, points[0]]):
        for row in range(ceil(min(ay, by) - 0.5), ceil(max(ay, by) - 0.5)):
            crossings.setdefault(row, []).append(round(ax + (bx - ax) * (row + 0.5 - ay) / (by - ay), 6))
    for row, xs in crossings.items():
        xs.sort()
        for left, right in zip(xs[::2], xs[1::2], strict=True):
            yield from ((column, row) for column in range(ceil(left - 0.5), floor(right - 0.5) + 1))
