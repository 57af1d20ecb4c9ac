"""Operations on greyscale masks that Pillow lacks, or does too slowly."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PIL import Image, ImageChops, ImageDraw

from foundation.translation import gettext
from pets.format.animations import Box
from pets.hatching.problems import ArtProblem

# A real strip has a few thousand; the cap keeps a picture of noise from costing seconds of Python.
_MAX_RUNS = 120_000
_RUN = re.compile(rb"[^\x00]+")

Run = tuple[int, int, int]  # y, first x, last x + 1


def above(image: Image.Image, level: float) -> Image.Image:
    return image.point([255 * (value > level) for value in range(256)])


def count(mask: Image.Image) -> int:
    return mask.width * mask.height - mask.histogram()[0]


def grow(image: Image.Image, radius: int) -> Image.Image:
    """The brightest value within `radius`: MaxFilter's result, many times sooner."""
    return _spread(image, radius, ImageChops.lighter)


def shrink(image: Image.Image, radius: int) -> Image.Image:
    return _spread(image, radius, ImageChops.darker)


def _spread(
    image: Image.Image, radius: int, pick: Callable[[Image.Image, Image.Image], Image.Image]
) -> Image.Image:
    for _ in range(radius):
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            image = pick(image, image.crop((dx, dy, image.width + dx, image.height + dy)))
    return image


@dataclass(frozen=True)
class Shape:
    """A set of pixels, as horizontal runs."""

    runs: list[Run]
    box: Box
    area: int

    @classmethod
    def of(cls, runs: Iterable[Run]) -> "Shape":
        runs = list(runs)
        rows, starts, ends = zip(*runs, strict=True)
        return cls(runs, (min(starts), min(rows), max(ends), max(rows) + 1), sum(ends) - sum(starts))

    @property
    def width(self) -> int:
        return self.box[2] - self.box[0]

    @property
    def height(self) -> int:
        return self.box[3] - self.box[1]


def united(shapes: Iterable[Shape]) -> Shape:
    return Shape.of(run for shape in shapes for run in shape.runs)


def mask_of(shapes: Iterable[Shape], box: Box) -> Image.Image:
    left, top, right, bottom = box
    mask = Image.new("L", (right - left, bottom - top))
    draw = ImageDraw.Draw(mask)
    for shape in shapes:
        for y, start, end in shape.runs:
            draw.line((start - left, y - top, end - 1 - left, y - top), 255)
    return mask


def connected_shapes(mask: Image.Image) -> list[Shape]:
    """The islands of a mask, by union-find over each line's runs."""
    data, width = mask.tobytes(), mask.width
    runs: list[Run] = []
    parents: list[int] = []

    def root(index: int) -> int:
        while parents[index] != index:
            parents[index] = index = parents[parents[index]]
        return index

    line_start = 0
    for y in range(mask.height):
        upper, line_start = line_start, len(runs)
        for match in _RUN.finditer(data[y * width : (y + 1) * width]):
            start, end = match.span()
            parents.append(len(runs))
            while upper < line_start and runs[upper][2] <= start:
                upper += 1
            touching = upper
            while touching < line_start and runs[touching][1] < end:
                parents[root(touching)] = root(len(runs))
                touching += 1
            runs.append((y, start, end))
        if len(runs) > _MAX_RUNS:
            raise ArtProblem(
                "art-noisy",
                gettext("%(picture)s is too speckled to find frames in. Clean up its background."),
            )
    groups: dict[int, list[Run]] = {}
    for index, run in enumerate(runs):
        groups.setdefault(root(index), []).append(run)
    return [Shape.of(group) for group in groups.values()]
