"""Checking a decoded sheet cell by cell, and repairing what can be repaired."""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from itertools import cycle
from typing import Any

from PIL import Image

from foundation.translation import gettext as _
from foundation.translation import ngettext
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
from pets.format.wording import grouped, listed, percentage

_CELL_PIXELS = CELL_WIDTH * CELL_HEIGHT


class Repair(Enum):
    """Which empty frames are filled with a warning. The others are errors."""

    NOTHING = auto()
    # Undrawn rows, rows that end early, and version 2's extra frames. A gap inside a row is more likely a slip.
    UNFINISHED = auto()
    EVERYTHING = auto()


class Cells:
    """How many pixels are visible in each cell of a sheet. Rows and columns count from 0."""

    def __init__(self, alpha: Image.Image, version: int, named: Collection[tuple[int, int]] = ()) -> None:
        """`named` are the cells that the pet's own animations show, which are therefore in use."""
        self.version, self.named = version, named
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
            if count and column not in used_columns(row, self.version) and (row, column) not in self.named:
                yield row, column

    def frame_columns(self, row: int) -> list[int]:
        """The drawn frames of a row's animation, which leaves out version 2's neutral frame."""
        return [column for column in self.drawn_columns(row) if column in used_columns(row, 1)]

    def drawn_states(self) -> tuple[str, ...]:
        return tuple(animation.name for animation in ANIMATIONS if self.frame_columns(animation.row))


def check_cells(
    cells: Cells, required: frozenset[str] | None, findings: Findings, repair: Repair = Repair.NOTHING
) -> None:
    """Each kind of problem is reported once for a row.

    `required` names the states whose every frame must be drawn; None means every row.
    """
    for row in cells.rows:
        _check_extra_pixels(cells, row, findings)
        if cells.empty_columns(row) and (required is None or row_name(row) in required):
            _report_empty(cells, row, findings, repair)


def _check_extra_pixels(cells: Cells, row: int, findings: Findings) -> None:
    if unused := [column for stray_row, column in cells.strays() if stray_row == row]:
        findings.warn("cell-unused", _describe_unused(cells, row, unused), **_where(row, unused))
    shares = {column: cells.visible[row, column] / _CELL_PIXELS for column in cells.drawn_columns(row)}
    if opaque := [column for column, share in shares.items() if share > MAX_VISIBLE_SHARE]:
        message = ngettext(
            "%(cells)s is %(share)s visible; over %(limit)s is usually a leftover background. "
            "Make the background transparent.",
            "%(cells)s are up to %(share)s visible; over %(limit)s is usually a leftover background. "
            "Make the background transparent.",
            len(opaque),
        ) % {
            "cells": _named(row, opaque),
            "share": percentage(max(shares.values())),
            "limit": f"{MAX_VISIBLE_SHARE:.0%}",
        }
        findings.warn("cell-opaque", message, **_where(row, opaque))


def _describe_unused(cells: Cells, row: int, unused: list[int]) -> str:
    count = sum(cells.visible[row, column] for column in unused)
    if len(unused) == 1:
        message = ngettext(
            "%(cells)s is unused but has %(count)s visible pixel; it should have none. Erase it; "
            "the stored copy has it cleared.",
            "%(cells)s is unused but has %(count)s visible pixels; it should have none. Erase it; "
            "the stored copy has it cleared.",
            count,
        )
    else:
        message = _(
            "%(cells)s are unused but have %(count)s visible pixels; they should have none. Erase them; "
            "the stored copy has them cleared."
        )
    return message % {"cells": _named(row, unused), "count": grouped(count)}


def _report_empty(cells: Cells, row: int, findings: Findings, repair: Repair) -> None:
    empty, drawn = cells.empty_columns(row), cells.frame_columns(row)
    has_gap = row < len(ANIMATIONS) and drawn != list(range(len(drawn)))
    can_fill = bool(drawn or cells.frame_columns(IDLE.row))
    filled, unfilled = _describe_empty(cells, row)
    if repair is Repair.EVERYTHING or (repair is Repair.UNFINISHED and not has_gap):
        if can_fill:
            findings.warn("cell-filled", filled, **_where(row, empty))
        if can_fill or row != IDLE.row:  # without idle, that row is the one thing to fix
            return
    count = len(empty) if drawn else 1
    if has_gap:
        advice = ngettext(
            "Draw it, or copy a neighbour into it.", "Draw them, or copy a neighbour into them.", count
        )
    elif not can_fill:
        advice = _("Draw at least one frame.") if row == IDLE.row else _("Draw it.")
    elif row == IDLE.row or not drawn:
        advice = ngettext(
            "Draw it, or let `pet repair` fill it with idle’s frames.",
            "Draw them, or let `pet repair` fill them with idle’s frames.",
            count,
        )
    else:
        advice = ngettext(
            "Draw it, or let `pet repair` fill it with the row’s other frames.",
            "Draw them, or let `pet repair` fill them with the row’s other frames.",
            count,
        )
    findings.error("cell-empty", f"{unfilled} {advice}", **_where(row, empty))


def _describe_empty(cells: Cells, row: int) -> tuple[str, str]:
    """What to say of a row's empty cells if they are filled, and if they are not."""
    empty = cells.empty_columns(row)
    count = cells.visible[row, empty[0]]
    if not cells.frame_columns(row):
        filled = _("Row %(row)s (%(state)s) is not drawn, so idle’s frames fill it.")
        unfilled = _("Row %(row)s (%(state)s) is not drawn; a frame needs at least %(least)s visible pixels.")
    elif row == IDLE.row and empty == [IDLE.frames]:
        filled = _(
            "%(cells)s, the neutral frame of a version 2 sheet, is not drawn, so idle’s frames fill it."
        )
        unfilled = _(
            "%(cells)s, the neutral frame of a version 2 sheet, is not drawn; "
            "a frame needs at least %(least)s visible pixels."
        )
    elif len(empty) == 1:
        filled = (
            ngettext(
                "%(cells)s has %(count)s visible pixel, so idle’s frames fill it.",
                "%(cells)s has %(count)s visible pixels, so idle’s frames fill it.",
                count,
            )
            if row == IDLE.row
            else ngettext(
                "%(cells)s has %(count)s visible pixel, so the row’s other frames fill it.",
                "%(cells)s has %(count)s visible pixels, so the row’s other frames fill it.",
                count,
            )
        )
        unfilled = ngettext(
            "%(cells)s has %(count)s visible pixel; a frame needs at least %(least)s visible pixels.",
            "%(cells)s has %(count)s visible pixels; a frame needs at least %(least)s visible pixels.",
            count,
        )
    else:
        filled = (
            _("%(cells)s are not drawn, so idle’s frames fill them.")
            if row == IDLE.row
            else _("%(cells)s are not drawn, so the row’s other frames fill them.")
        )
        unfilled = _("%(cells)s are not drawn; a frame needs at least %(least)s visible pixels.")
    values = {
        "row": row,
        "state": row_name(row),
        "cells": _named(row, empty),
        "count": count,
        "least": MIN_VISIBLE_PIXELS,
    }
    return filled % values, unfilled % values


def _named(row: int, columns: list[int]) -> str:
    *others, last = columns
    values = {"row": row, "state": row_name(row), "column": last}
    if not others:
        return _("Row %(row)s (%(state)s), column %(column)s") % values
    return _("Row %(row)s (%(state)s), columns %(others)s and %(column)s") % {
        **values,
        "others": listed(others),
    }


def _where(row: int, columns: list[int]) -> dict[str, Any]:
    several = tuple(columns) if len(columns) > 1 else None
    return {"row": row, "column": columns[0], "columns": several, "state": row_name(row)}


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
