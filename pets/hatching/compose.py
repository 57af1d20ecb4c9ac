"""Building the atlas, from nine strips or from a ready-made sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from PIL import Image, ImageOps

from foundation.translation import gettext as _
from foundation.translation import ngettext
from pets.format.animations import (
    ANIMATIONS,
    BY_NAME,
    CELL_HEIGHT,
    CELL_WIDTH,
    SHEET_WIDTH,
    VERSION_BY_SIZE,
    cell_box,
    sheet_size,
)
from pets.format.cells import Cells, Repair, check_cells, repair_cells
from pets.format.findings import Findings
from pets.format.grid import find_grid, fit_to_cells, possible_grids
from pets.format.sheet import scaling_note
from pets.format.wording import listed
from pets.hatching.artwork import open_artwork
from pets.hatching.background import find_key
from pets.hatching.fitting import fit
from pets.hatching.keying import key_out
from pets.hatching.problems import ArtProblem
from pets.hatching.strips import LooseStrip, Strip, read_strip, straddles_cells

RIGHT, LEFT = "running-right", "running-left"


@dataclass(frozen=True)
class Atlas:
    """`notes` tell the artist what was done to their art."""

    image: Image.Image
    notes: list[str] = field(default_factory=list)


def compose_strips(
    pictures: Mapping[str, bytes], findings: Findings, *, mirror: bool = False
) -> Atlas | None:
    """`pictures` are files by state. With `mirror`, running-left is made from running-right."""
    needed = [animation for animation in ANIMATIONS if not (mirror and animation.name == LEFT)]
    strips: dict[str, Strip] = {}
    for animation in needed:
        state = animation.name
        try:
            if state not in pictures:
                raise _missing(
                    state, animation.frames, sum(each.name in pictures for each in needed), len(needed)
                )
            strips[state] = read_strip(open_artwork(pictures[state]), animation)
        except ArtProblem as problem:
            message = problem.about(_("The %(state)s strip") % {"state": state})
            findings.error(problem.code, message, row=animation.row, state=state)
    if len(strips) < len(needed):
        return None
    notes = _notes(strips)
    cells = fit(strips, notes)
    if mirror:
        cells[LEFT] = _mirrored(cells[RIGHT])
        notes.append(_mirroring_note())
    image = Image.new("RGBA", sheet_size(1))
    for animation in ANIMATIONS:
        for column, cell in enumerate(cells[animation.name]):
            image.paste(cell, cell_box(animation.row, column))
    return Atlas(image, notes)


def _missing(state: str, frames: int, found: int, needed: int) -> ArtProblem:
    message = (
        _(
            "%(picture)s is missing (%(found)s of %(needed)s strips were found). "
            "Add %(file)s, with %(frames)s frames at %(size)s, or ask for %(right)s to be mirrored."
        )
        if state == LEFT
        else _(
            "%(picture)s is missing (%(found)s of %(needed)s strips were found). "
            "Add %(file)s, with %(frames)s frames at %(size)s."
        )
    )
    size = f"{frames * CELL_WIDTH}×{CELL_HEIGHT}"
    return ArtProblem(
        "strip-missing",
        message,
        found=found,
        needed=needed,
        file=f"{state}.png",
        frames=frames,
        size=size,
        right=RIGHT,
    )


def _mirroring_note() -> str:
    return _("Mirrored %(right)s into %(left)s.") % {"right": RIGHT, "left": LEFT}


def _mirrored(cells: list[Image.Image]) -> list[Image.Image]:
    """Frame by frame: flipping the whole strip would play the stride backwards."""
    return [ImageOps.mirror(cell) for cell in cells]


def _notes(strips: dict[str, Strip]) -> list[str]:
    keyed = [state for state, strip in strips.items() if strip.key]
    fitted = [state for state, strip in strips.items() if isinstance(strip, LooseStrip)]
    kept = [state for state in strips if state not in keyed + fitted]
    steps = (
        (kept, _("Kept the pixels of every strip."), _("Kept the pixels of %(states)s.")),
        (keyed, _("Removed the background from every strip."), _("Removed the background from %(states)s.")),
        (
            fitted,
            _("Found and fitted the frames of every strip."),
            _("Found and fitted the frames of %(states)s."),
        ),
    )
    return [
        of_all if len(states) == len(strips) else of_some % {"states": listed(states)}
        for states, of_all, of_some in steps
        if states
    ]


def compose_sheet(picture: bytes, findings: Findings, *, mirror: bool = False) -> Atlas | None:
    """A sheet of either version, at any scale, finished or not, transparent or on a flat colour."""
    try:
        atlas = _read_sheet(open_artwork(picture))
    except ArtProblem as problem:
        findings.error(problem.code, problem.about(_("The sheet")))
        return None
    image = atlas.image
    if strays := list(Cells(image.getchannel("A"), VERSION_BY_SIZE[image.size]).strays()):
        for row, column in strays:
            image.paste(0, cell_box(row, column))
        note = ngettext("Cleared %(count)s unused cell.", "Cleared %(count)s unused cells.", len(strays))
        atlas.notes.append(note % {"count": len(strays)})
    if mirror:
        right, left = BY_NAME[RIGHT], BY_NAME[LEFT]
        cells = [image.crop(cell_box(right.row, column)) for column in range(right.frames)]
        for column, cell in enumerate(_mirrored(cells)):
            image.paste(cell, cell_box(left.row, column))
        atlas.notes.append(_mirroring_note())
    _fill_unfinished_rows(atlas)
    return atlas


def _fill_unfinished_rows(atlas: Atlas) -> None:
    """A sheet with an error is left as it is, for the validator to report and mark."""
    cells, found = Cells(atlas.image.getchannel("A"), VERSION_BY_SIZE[atlas.image.size]), Findings()
    check_cells(cells, None, found, Repair.UNFINISHED)
    if not found.errors and repair_cells(atlas.image, cells):
        atlas.notes.extend(warning.message for warning in found.warnings if warning.code == "cell-filled")


def _read_sheet(image: Image.Image) -> Atlas:
    size, notes = image.size, []
    if not (grids := possible_grids(size)):
        raise _wrong_size(size)
    if key := find_key(image):
        notes.append(_("Removed the background (%(colour)s).") % {"colour": key})
        if image.width > SHEET_WIDTH:  # keying is slow, and finer detail would be lost anyway
            smaller = SHEET_WIDTH, round(image.height * SHEET_WIDTH / image.width)
            image = image.resize(smaller, Image.Resampling.HAMMING)
        image = key_out(image, key, zoom=1)
    if size not in VERSION_BY_SIZE:
        grid = find_grid(image)
        if grid is None:
            if grids[0].is_scaled_standard:  # then the rows at fault can be named
                _check_grid(image.resize(sheet_size(grids[0].version)))
            raise _wrong_size(size)
        notes.append(scaling_note(replace(grid, size=size)))
        image = fit_to_cells(image, grid)
    if key:
        _check_grid(image)
    return Atlas(image, notes)


def _wrong_size(size: tuple[int, int]) -> ArtProblem:
    found, first, second = (f"{width}×{height}" for width, height in (size, sheet_size(1), sheet_size(2)))
    return ArtProblem(
        "sheet-size",
        _(
            "%(picture)s is %(size)s; it must be %(first)s or %(second)s, or have its frames on an even "
            "grid of 9 or 11 rows. Cut it into strips, whose frames can be anywhere."
        ),
        size=found,
        first=first,
        second=second,
    )


def _check_grid(image: Image.Image) -> None:
    """An image model's sheet can have the right proportions, and its frames still miss the cells."""
    rows = {
        each.name: image.crop((0, each.row * CELL_HEIGHT, image.width, (each.row + 1) * CELL_HEIGHT))
        for each in ANIMATIONS
    }
    if astray := [state for state, row in rows.items() if straddles_cells(row)]:
        raise ArtProblem(
            "sheet-off-grid",
            _(
                "%(picture)s has frames that lie across two cells, in %(states)s. "
                "Cut it into strips, whose frames can be anywhere."
            ),
            states=listed(astray),
        )
