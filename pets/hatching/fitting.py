"""Fitting loose frames to cells, so that the pet stands at one height and on one line in every row."""

from statistics import median, median_low

from PIL import Image

from foundation.translation import gettext as _
from foundation.translation import ngettext
from pets.format.animations import CELL_HEIGHT, CELL_WIDTH
from pets.hatching.frames import Frame
from pets.hatching.heights import JUMPING, Measurement, measure_heights
from pets.hatching.strips import ExactStrip, LooseStrip, Strip

MARGIN = 5
BASELINE = CELL_HEIGHT - MARGIN

_SIDE_ON = ("running-right", "running-left")
# The whole pet shrinks this far to make room for a jump or a raised arm. A frame that needs more shrinks alone.
_MOST_SHRINKING = 0.95
_WORTH_A_NOTE = 0.97
# A frame that is larger than the standing pet may use most of the margin.
_TIGHT_MARGIN = 2
_PIXEL_ART_SCALE = 2
_LEAST_FILL_FOR_WHOLE_PIXELS = 0.85


def fit(strips: dict[str, Strip], notes: list[str] | None = None) -> dict[str, list[Image.Image]]:
    """Every state's cells. Exact strips are kept, and the others are made to match them.

    `notes` gains a sentence for each row in which frames had to be made smaller than the rest of the pet.
    """
    exact = {state: strip for state, strip in strips.items() if isinstance(strip, ExactStrip)}
    loose = {state: strip for state, strip in strips.items() if isinstance(strip, LooseStrip)}
    cells = {state: strip.cells for state, strip in exact.items()}
    if not loose:
        return cells
    measured, baseline = measure_heights(strips), _baseline(list(exact.values()))
    given = [measured[state].height for state in exact]
    height = median(given) if given else _standing_height(loose, measured, baseline)
    for state, strip in loose.items():
        scale = height / measured[state].height * strip.reduction
        scales = [min(scale, _largest_scale(frame, baseline, _TIGHT_MARGIN)) for frame in strip.frames]
        if not _stands(state, measured[state]):
            scales = [min(scales)] * len(scales)  # a loop must not pulse
        if notes is not None and min(scales) < scale * _WORTH_A_NOTE:
            notes.append(_shrinking_note(state, [each / scale for each in scales]))
        headroom = baseline - _TIGHT_MARGIN - height if state == JUMPING else 0
        cells[state] = _place_row(strip.frames, scales, baseline, headroom)
    return cells


def _stands(state: str, measurement: Measurement) -> bool:
    """Seen from the side, a pet may be far wider than it is from the front, or be on all fours."""
    return measurement.frame is not None and state not in _SIDE_ON


def _standing_height(strips: dict[str, LooseStrip], measured: dict[str, Measurement], baseline: int) -> float:
    """As tall as the cell allows, in every row in which the pet stands."""
    standing, moving = [], []
    for state, strip in strips.items():
        own_height = measured[state].height / strip.reduction
        for index, frame in enumerate(strip.frames):
            if index == measured[state].frame and state not in (JUMPING, *_SIDE_ON):
                standing.append(own_height * _largest_scale(frame, baseline, MARGIN))
            lift = frame.lift if state == JUMPING else 0
            moving.append(own_height * _largest_scale(frame, baseline, _TIGHT_MARGIN, lift))
    full = min(standing or moving)
    height = min(full, max(min(moving), full * _MOST_SHRINKING))
    typical = median_low(measurement.height for measurement in measured.values())
    whole = int(height / typical)
    if whole >= _PIXEL_ART_SCALE and whole * typical >= full * _LEAST_FILL_FOR_WHOLE_PIXELS:
        return whole * typical
    return height


def _baseline(exact: list[ExactStrip]) -> int:
    feet = [box[3] for strip in exact for cell in strip.cells if (box := cell.getbbox())]
    return max(median_low(feet), CELL_HEIGHT // 2) if feet else BASELINE


def _largest_scale(frame: Frame, baseline: int, margin: int, lift: int = 0) -> float:
    width, height = frame.image.size
    return min((CELL_WIDTH - 2 * margin) / width, (baseline - margin) / (height + lift))


def _shrinking_note(state: str, shares: list[float]) -> str:
    shrunk = sum(share < _WORTH_A_NOTE for share in shares)
    if shrunk == len(shares):
        note = _(
            "Shrank every frame of %(state)s by up to %(share)s to fit the cell. The other rows keep their size."
        )
    else:
        note = ngettext(
            "Shrank %(count)s frame of %(state)s by up to %(share)s to fit the cell. The other rows keep their size.",
            "Shrank %(count)s frames of %(state)s by up to %(share)s to fit the cell. The other rows keep their size.",
            shrunk,
        )
    return note % {"count": shrunk, "state": state, "share": f"{1 - min(shares):.0%}"}


def _place_row(frames: list[Frame], scales: list[float], baseline: int, headroom: float) -> list[Image.Image]:
    """Frames leave the ground as they did in the strip, but the highest by no more than `headroom`."""
    lifts = [frame.lift * max(scales) for frame in frames]
    flatten = min(1, max(headroom, 0) / (max(lifts) or 1))
    cells = []
    for frame, scale, lift in zip(frames, scales, lifts, strict=True):
        pose = _resized(frame.image, scale)
        # By centre of mass, so that a raised arm does not push the body aside.
        left = round(CELL_WIDTH / 2 - frame.centre * scale)
        left = max(_TIGHT_MARGIN, min(left, CELL_WIDTH - _TIGHT_MARGIN - pose.width))
        top = max(_TIGHT_MARGIN, baseline - pose.height - round(lift * flatten))
        cell = Image.new("RGBA", (CELL_WIDTH, CELL_HEIGHT))
        cell.paste(pose, (left, top))
        cells.append(cell)
    return cells


def _resized(image: Image.Image, scale: float) -> Image.Image:
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    # Hamming has no negative lobes, which would ring into false colours along a transparent edge.
    return image.resize(
        size, Image.Resampling.NEAREST if scale >= _PIXEL_ART_SCALE else Image.Resampling.HAMMING
    )
