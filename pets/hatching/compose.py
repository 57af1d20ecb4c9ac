"""Building the atlas, from nine strips or from a ready-made sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from PIL import Image, ImageOps

from pets.format.animations import (
    ANIMATIONS,
    BY_NAME,
    CELL_HEIGHT,
    CELL_WIDTH,
    VERSION_BY_SIZE,
    cell_box,
    sheet_size,
)
from pets.format.cells import Cells
from pets.format.findings import Findings
from pets.hatching.artwork import open_artwork
from pets.hatching.background import find_key
from pets.hatching.fitting import fit
from pets.hatching.keying import key_out
from pets.hatching.problems import ArtProblem
from pets.hatching.strips import LooseStrip, Strip, read_strip, straddles_cells

RIGHT, LEFT = "running-right", "running-left"
_PROPORTION_TOLERANCE = 0.02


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
            findings.error(
                problem.code, f"The {state} strip {problem.message}", row=animation.row, state=state
            )
    if len(strips) < len(needed):
        return None
    cells, notes = fit(strips), _notes(strips)
    if mirror:
        cells[LEFT] = _mirrored(cells[RIGHT])
        notes.append(f"Mirrored {RIGHT} into {LEFT}.")
    image = Image.new("RGBA", sheet_size(1))
    for animation in ANIMATIONS:
        for column, cell in enumerate(cells[animation.name]):
            image.paste(cell, cell_box(animation.row, column))
    return Atlas(image, notes)


def _missing(state: str, frames: int, found: int, needed: int) -> ArtProblem:
    instead = f", or ask for {RIGHT} to be mirrored" if state == LEFT else ""
    return ArtProblem(
        "strip-missing",
        f"is missing ({found} of {needed} strips were found). "
        f"Add {state}.png, with {frames} frames at {frames * CELL_WIDTH}×{CELL_HEIGHT}{instead}.",
    )


def _mirrored(cells: list[Image.Image]) -> list[Image.Image]:
    """Frame by frame: flipping the whole strip would play the stride backwards."""
    return [ImageOps.mirror(cell) for cell in cells]


def _notes(strips: dict[str, Strip]) -> list[str]:
    def listed(states: list[str]) -> str:
        return "every strip" if len(states) == len(strips) else ", ".join(states)

    keyed = [state for state, strip in strips.items() if strip.key]
    fitted = [state for state, strip in strips.items() if isinstance(strip, LooseStrip)]
    kept = [state for state in strips if state not in keyed + fitted]
    steps = (
        ("Kept the pixels of {}.", kept),
        ("Removed the background from {}.", keyed),
        ("Found and fitted the frames of {}.", fitted),
    )
    return [sentence.format(listed(states)) for sentence, states in steps if states]


def compose_sheet(picture: bytes, findings: Findings, *, mirror: bool = False) -> Atlas | None:
    """A sheet of either version, at any scale, transparent or on a flat colour."""
    try:
        atlas = _read_sheet(open_artwork(picture))
    except ArtProblem as problem:
        findings.error(problem.code, f"The sheet {problem.message}")
        return None
    image = atlas.image
    if strays := list(Cells(image.getchannel("A"), VERSION_BY_SIZE[image.size]).strays()):
        for row, column in strays:
            image.paste(0, cell_box(row, column))
        atlas.notes.append(f"Cleared {len(strays)} unused cell{'s' * (len(strays) > 1)}.")
    if mirror:
        right, left = BY_NAME[RIGHT], BY_NAME[LEFT]
        cells = [image.crop(cell_box(right.row, column)) for column in range(right.frames)]
        for column, cell in enumerate(_mirrored(cells)):
            image.paste(cell, cell_box(left.row, column))
        atlas.notes.append(f"Mirrored {RIGHT} into {LEFT}.")
    return atlas


def _read_sheet(image: Image.Image) -> Atlas:
    proportion = image.width / image.height
    size = next(
        (s for s in VERSION_BY_SIZE if abs(proportion * s[1] / s[0] - 1) < _PROPORTION_TOLERANCE), None
    )
    if size is None:
        wanted = " or ".join(f"{width}×{height}" for width, height in VERSION_BY_SIZE)
        raise ArtProblem(
            "sheet-size",
            f"is {image.width}×{image.height}; it must be {wanted}, or in the same proportions. "
            "If its rows are not on a grid, cut it into strips.",
        )
    notes = []
    key = find_key(image)
    if image.size != size:
        notes.append(f"Scaled the sheet from {image.width}×{image.height}.")
        enlarging = image.width * 2 <= size[0]
        image = image.resize(size, Image.Resampling.NEAREST if enlarging else Image.Resampling.HAMMING)
    if key:
        notes.append(f"Removed the background ({key}).")
        image = key_out(image, key, zoom=1)
    if notes:
        _check_grid(image)
    return Atlas(image, notes)


def _check_grid(image: Image.Image) -> None:
    """An image model's sheet can have the right proportions, and its frames still miss the cells."""
    rows = {
        each.name: image.crop((0, each.row * CELL_HEIGHT, image.width, (each.row + 1) * CELL_HEIGHT))
        for each in ANIMATIONS
    }
    if astray := [state for state, row in rows.items() if straddles_cells(row)]:
        raise ArtProblem(
            "sheet-off-grid",
            f"has frames that lie across two cells, in {', '.join(astray)}. "
            "Cut it into strips, whose frames can be anywhere.",
        )
