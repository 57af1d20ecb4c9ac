"""Checking a decoded sheet cell by cell, and repairing what can be repaired."""

from collections.abc import Iterator
from itertools import cycle

from PIL import Image

from pets.format.animations import (
    ANIMATIONS,
    CELL_HEIGHT,
    CELL_WIDTH,
    COLUMNS,
    IDLE,
    ROWS_BY_VERSION,
    cell_box,
    row_name,
    used_columns,
)
from pets.format.findings import Findings
from pets.format.limits import MAX_VISIBLE_SHARE, MIN_VISIBLE_PIXELS

_CELL_PIXELS = CELL_WIDTH * CELL_HEIGHT


class Cells:
    """How many pixels are visible in each cell of a sheet. Rows and columns count from 0."""

    def __init__(self, alpha: Image.Image, version: int) -> None:
        self.version = version
        self.rows = range(ROWS_BY_VERSION[version])
        self.visible = {
            (row, column): _CELL_PIXELS - alpha.crop(cell_box(row, column)).histogram()[0]
            for row in self.rows
            for column in range(COLUMNS)
        }

    def drawn_columns(self, row: int) -> list[int]:
        columns = used_columns(row, self.version)
        return [column for column in columns if self.visible[row, column] >= MIN_VISIBLE_PIXELS]

    def empty_columns(self, row: int) -> list[int]:
        drawn = self.drawn_columns(row)
        return [column for column in used_columns(row, self.version) if column not in drawn]

    def strays(self) -> Iterator[tuple[int, int]]:
        for (row, column), count in self.visible.items():
            if count and column not in used_columns(row, self.version):
                yield row, column

    def frame_columns(self, row: int) -> list[int]:
        """The drawn frames of a row's animation, which leaves out version 2's neutral frame."""
        return [column for column in self.drawn_columns(row) if column in used_columns(row, 1)]

    def drawn_states(self) -> tuple[str, ...]:
        return tuple(animation.name for animation in ANIMATIONS if self.frame_columns(animation.row))


def check_cells(cells: Cells, required: frozenset[str] | None, findings: Findings) -> None:
    """`required` names the states whose every frame must be drawn; None means every row."""
    strays = set(cells.strays())
    for (row, column), count in cells.visible.items():
        state = row_name(row)
        where = {"row": row, "column": column, "state": state}
        cell = f"Row {row} ({state}), column {column}"
        if (row, column) in strays:
            findings.warn(
                "cell-unused",
                f"{cell} is unused but has {count:,} visible pixels; it should have none. "
                "Erase it; the stored copy has it cleared.",
                **where,
            )
        elif count > _CELL_PIXELS * MAX_VISIBLE_SHARE:
            findings.warn(
                "cell-opaque",
                f"{cell} is {count / _CELL_PIXELS:.1%} visible; over {MAX_VISIBLE_SHARE:.0%} is usually a "
                "leftover background. Make the background transparent.",
                **where,
            )
        elif (required is None or state in required) and column in cells.empty_columns(row):
            findings.error(
                "cell-empty",
                f"{cell} has {count} visible pixels; a frame needs at least {MIN_VISIBLE_PIXELS}. "
                "Draw the frame, or copy a neighbour into it.",
                **where,
            )


def repair_cells(image: Image.Image, cells: Cells) -> bool:
    """Clear unused cells and fill empty ones, so that the sheet plays anywhere. True if anything changed.

    An empty cell repeats its own row's frames, or idle's when the row has none.
    """
    strays = list(cells.strays())
    for row, column in strays:
        image.paste(0, cell_box(row, column))
    gaps = {row: columns for row in cells.rows if (columns := cells.empty_columns(row))}
    for row, columns in gaps.items():
        source_row = row if cells.frame_columns(row) else IDLE.row
        for column, source in zip(columns, cycle(cells.frame_columns(source_row))):
            image.paste(image.crop(cell_box(source_row, source)), cell_box(row, column))
    return bool(strays or gaps)
