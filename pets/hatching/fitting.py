"""Fitting loose frames to cells, so that the pet is one size and stands on one line in every row."""

from statistics import median, median_low

from PIL import Image

from pets.format.animations import CELL_HEIGHT, CELL_WIDTH
from pets.hatching.frames import Frame
from pets.hatching.strips import ExactStrip, LooseStrip, Strip

MARGIN = 5
BASELINE = CELL_HEIGHT - MARGIN

_AIRBORNE = "jumping"
_HEADROOM = 24
_PIXEL_ART_SCALE = 2


def fit(strips: dict[str, Strip]) -> dict[str, list[Image.Image]]:
    """Every state's cells. Exact strips are kept, and the others are made to match them."""
    exact = {state: strip for state, strip in strips.items() if isinstance(strip, ExactStrip)}
    loose = {state: strip for state, strip in strips.items() if isinstance(strip, LooseStrip)}
    cells = {state: strip.cells for state, strip in exact.items()}
    if not loose:
        return cells
    typical = median_low(strip.pet_size for strip in loose.values())
    zooms = _zooms(loose, typical)
    baseline = _baseline(list(exact.values()))
    scale = min(_largest_scale(state, strip, baseline) / zooms[state] for state, strip in loose.items())
    if exact:
        scale = min(scale, median(strip.pet_size for strip in exact.values()) / typical)
    elif scale >= _PIXEL_ART_SCALE:
        scale = int(scale)
    for state, strip in loose.items():
        cells[state] = _place_row(state, strip.frames, scale * zooms[state], baseline)
    return cells


def _zooms(strips: dict[str, LooseStrip], typical: float) -> dict[str, float]:
    """What brings each strip's frames to the scale of the typical strip.

    Strips of one height and several widths were cut at one scale, so a smaller pet there is a pose. An image
    model fills whatever canvas it has, and so draws four frames larger than eight.
    """
    widths, heights = zip(*(strip.canvas for strip in strips.values()), strict=True)
    tolerance = 1.6 if len(set(heights)) == 1 and len(set(widths)) > 1 else 1.08
    ratios = {state: typical / strip.pet_size for state, strip in strips.items()}
    return {
        state: strips[state].reduction * (1 if 1 / tolerance <= ratio <= tolerance else ratio)
        for state, ratio in ratios.items()
    }


def _baseline(exact: list[ExactStrip]) -> int:
    feet = [box[3] for strip in exact for cell in strip.cells if (box := cell.getbbox())]
    return max(median_low(feet), CELL_HEIGHT // 2) if feet else BASELINE


def _largest_scale(state: str, strip: LooseStrip, baseline: int) -> float:
    room = baseline - MARGIN
    scales = [(CELL_WIDTH - 2 * MARGIN) / frame.image.width for frame in strip.frames]
    for frame in strip.frames:
        # A high jump is flattened to the headroom, sooner than shrink the pet in every row.
        lift = frame.lift if state == _AIRBORNE else 0
        scales.append(max(room / (frame.image.height + lift), (room - _HEADROOM) / frame.image.height))
    return min(scales)


def _place_row(state: str, frames: list[Frame], scale: float, baseline: int) -> list[Image.Image]:
    poses = [_resized(frame.image, scale) for frame in frames]
    lifts = [frame.lift * scale if state == _AIRBORNE else 0 for frame in frames]
    spare = [baseline - MARGIN - pose.height for pose in poses]
    flatten = min([1, *(max(room, 0) / lift for room, lift in zip(spare, lifts, strict=True) if lift)])
    cells = []
    for frame, pose, lift in zip(frames, poses, lifts, strict=True):
        # By centre of mass, so that a raised arm does not push the body aside.
        left = round(CELL_WIDTH / 2 - frame.centre * scale)
        left = max(MARGIN, min(left, CELL_WIDTH - MARGIN - pose.width))
        cell = Image.new("RGBA", (CELL_WIDTH, CELL_HEIGHT))
        cell.paste(pose, (left, baseline - pose.height - round(lift * flatten)))
        cells.append(cell)
    return cells


def _resized(image: Image.Image, scale: float) -> Image.Image:
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    # Hamming has no negative lobes, which would ring into false colours along a transparent edge.
    return image.resize(
        size, Image.Resampling.NEAREST if scale >= _PIXEL_ART_SCALE else Image.Resampling.HAMMING
    )
