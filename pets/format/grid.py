"""Finding the grid of a sheet that is not the standard size, and moving its frames into standard cells."""

from dataclasses import dataclass
from itertools import product
from math import log

from PIL import Image

from pets.format.animations import (
    CELL_HEIGHT,
    CELL_WIDTH,
    COLUMNS,
    ROWS_BY_VERSION,
    Box,
    cell_box,
    sheet_size,
)
from pets.format.limits import MAX_SHEET_MEGAPIXELS

Size = tuple[int, int]

_FEWEST_COLUMNS = 4
_SMALLEST_CELL = 8
_SAME_SHAPE, _SIMILAR_SHAPE = log(1.02), log(1.35)
# A line between frames crosses no art, and a line drawn at random crosses the average amount: 1.
_MOST_CROSSING = 0.5
_SOLID = [0] * 41 + [255] * 215


@dataclass(frozen=True)
class Grid:
    """One way to divide a picture of `size` into cells."""

    size: Size
    columns: int
    version: int

    @property
    def rows(self) -> int:
        return ROWS_BY_VERSION[self.version]

    @property
    def cell(self) -> tuple[float, float]:
        return self.size[0] / self.columns, self.size[1] / self.rows

    @property
    def distortion(self) -> float:
        """How far its cells are from the shape of a standard one. 0 is the same shape."""
        return abs(log(self.cell[0] / self.cell[1] * CELL_HEIGHT / CELL_WIDTH))

    @property
    def is_scaled_standard(self) -> bool:
        return self.columns == COLUMNS and self.distortion < _SAME_SHAPE

    def box(self, row: int, column: int) -> Box:
        width, height = self.cell
        left, top = column * width, row * height
        return round(left), round(top), round(left + width), round(top + height)


def possible_grids(size: Size) -> list[Grid]:
    """What the size alone allows, likeliest first. None, for a picture that is too large to decode."""
    if size[0] * size[1] > MAX_SHEET_MEGAPIXELS * 1_000_000:
        return []
    layouts = product(range(_FEWEST_COLUMNS, COLUMNS + 1), ROWS_BY_VERSION)
    grids = (Grid(size, columns, version) for columns, version in layouts)
    return sorted(
        (grid for grid in grids if min(grid.cell) >= _SMALLEST_CELL and grid.distortion < _SIMILAR_SHAPE),
        key=lambda grid: (not grid.is_scaled_standard, grid.distortion),
    )


def find_grid(image: Image.Image) -> Grid | None:
    """The grid whose lines run between the frames.

    The size cannot tell: 6×9 square cells have the proportions of a version 2 sheet.
    """
    solid = image.getchannel("A").point(_SOLID)
    if solid.getbbox() is None:
        return None
    crossings = {grid: _worst_crossing(solid, grid) for grid in possible_grids(image.size)}
    clear = [grid for grid, crossing in crossings.items() if crossing <= _MOST_CROSSING]
    return min(clear, key=lambda grid: round(crossings[grid], 1), default=None)


def _worst_crossing(solid: Image.Image, grid: Grid) -> float:
    boxes = (grid.box(row, 0) for row in range(grid.rows))
    rows = [solid.crop((0, top, solid.width, bottom)) for _, top, _, bottom in boxes]
    amounts = [_visible(row) for row in rows]
    # A row that holds only a stray mark says nothing about the grid.
    drawn = [row for row, amount in zip(rows, amounts, strict=True) if amount > max(amounts) / 5]
    between_rows = _crossing(solid.transpose(Image.Transpose.TRANSPOSE), grid.rows)
    return max(between_rows, *(_crossing(row, grid.columns) for row in drawn))


def _crossing(solid: Image.Image, parts: int) -> float:
    """How much art lies on the lines that cut a picture into columns, against its average column of pixels."""

    def at(x: int) -> int:
        return _visible(solid.crop((x, 0, x + 1, solid.height)))

    lines = [round(solid.width * index / parts) for index in range(1, parts)]
    # A frame may reach its cell's edge, so only art on both sides of a line crosses it.
    return sum(min(at(x - 1), at(x)) for x in lines) / len(lines) / (_visible(solid) / solid.width)


def _visible(solid: Image.Image) -> int:
    return solid.histogram()[255]


def fit_to_cells(image: Image.Image, grid: Grid) -> Image.Image:
    """A standard sheet. Cells are scaled one by one, so that none bleeds into the next, and keep their shape."""
    scale = min(CELL_WIDTH / grid.cell[0], CELL_HEIGHT / grid.cell[1])
    width, height = round(grid.cell[0] * scale), round(grid.cell[1] * scale)
    if grid.distortion < _SAME_SHAPE:
        width, height = CELL_WIDTH, CELL_HEIGHT
    resampling = _resampling(image, scale)
    sheet = Image.new("RGBA", sheet_size(grid.version))
    for row, column in product(range(grid.rows), range(grid.columns)):
        left, _, _, bottom = cell_box(row, column)
        cell = image.crop(grid.box(row, column)).resize((width, height), resampling)
        sheet.paste(cell, (left + (CELL_WIDTH - width) // 2, bottom - height))
    return sheet


def _resampling(image: Image.Image, scale: float) -> Image.Resampling:
    """Pixel art, which has hard edges and few colours, stays sharp."""
    hard_edged = not any(image.getchannel("A").histogram()[1:255])
    if scale > 1 and hard_edged and image.getcolors(256):
        return Image.Resampling.NEAREST
    return Image.Resampling.HAMMING
