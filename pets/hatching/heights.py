"""How tall the pet stands in each strip. An image model draws every strip at a zoom of its own."""

from dataclasses import dataclass
from math import log, sqrt
from statistics import median, median_low

from pets.hatching.frames import SOLID_ALPHA
from pets.hatching.masks import above, count
from pets.hatching.strips import ExactStrip, Strip

JUMPING = "jumping"

# How far a pose's build may be from the usual one, and still count as standing. Among strips that were cut
# at one scale, a pet of another height is more likely in another pose than at another zoom.
_STANDING, _STANDING_AT_ONE_SCALE = log(1.22), log(1.08)
_LARGEST_POSE_AT_ONE_SCALE = log(1.6)
_SAME_HEIGHT = 0.02


@dataclass(frozen=True)
class Pose:
    """A frame's body, in the pixels of the picture that it came in. `size` is the square root of its area."""

    index: int
    height: float
    size: float

    @property
    def build(self) -> float:
        """The same at any zoom, and lower when the pet crouches or lies down."""
        return log(self.height / self.size)


@dataclass(frozen=True)
class Measurement:
    """`height` is that of the pet standing, in the strip's own pixels.

    `frame` is the index of a frame in which it does stand. Where there is none, `height` is an estimate.
    """

    height: float
    frame: int | None


def measure_heights(strips: dict[str, Strip]) -> dict[str, Measurement]:
    poses = {state: _poses(strip) for state, strip in strips.items()}
    upright = {state: _most_upright(state, row) for state, row in poses.items()}
    usual = [pose for state, pose in upright.items() if state != JUMPING] or list(upright.values())
    build = (
        upright["idle"].build if len(usual) == 2 and "idle" in upright else median_low(p.build for p in usual)
    )
    if JUMPING in poses:
        # A jump goes from a crouch to a stretch, and passes through the standing pose anywhere between.
        upright[JUMPING] = min(poses[JUMPING], key=lambda pose: abs(pose.build - build))
    one_scale = _cut_at_one_scale(strips)
    tolerance = _STANDING_AT_ONE_SCALE if one_scale else _STANDING
    standing = {state: pose for state, pose in upright.items() if abs(pose.build - build) <= tolerance}
    typical = median_low(pose.height for pose in standing.values())
    height_by_size = median(pose.height / pose.size for pose in standing.values())
    found = {}
    for state, pose in upright.items():
        height = pose.height if state in standing else strips[state].pet_size * height_by_size
        # Strips that already agree keep exactly one scale, which pixel art needs.
        agrees = abs(pose.height - typical) <= max(typical * _SAME_HEIGHT, 1)
        posing = (
            one_scale and state not in standing and abs(log(height / typical)) < _LARGEST_POSE_AT_ONE_SCALE
        )
        found[state] = Measurement(
            typical if posing or (agrees and state in standing) else height,
            pose.index if state in standing or (agrees and posing) else None,
        )
    return found


def _poses(strip: Strip) -> list[Pose]:
    if isinstance(strip, ExactStrip):
        masks = [above(cell.getchannel("A"), SOLID_ALPHA) for cell in strip.cells]
        boxes = [mask.getbbox() or (0, 0, 1, 1) for mask in masks]
        return [
            Pose(index, box[3] - box[1], sqrt(count(mask) or 1))
            for index, (mask, box) in enumerate(zip(masks, boxes, strict=True))
        ]
    return [
        Pose(
            index,
            (frame.body_height or frame.image.height) * strip.reduction,
            sqrt(frame.area) * strip.reduction,
        )
        for index, frame in enumerate(strip.frames)
    ]


def _most_upright(state: str, poses: list[Pose]) -> Pose:
    by_height = sorted(poses, key=lambda pose: pose.height)
    if state == "failed":  # it slumps, and may get up again
        return max(poses[0], poses[-1], key=lambda pose: pose.height)
    if state == "waving":  # a raised limb only adds height
        return min(poses[0], poses[-1], key=lambda pose: pose.height)
    return by_height[len(poses) // 2]


def _cut_at_one_scale(strips: dict[str, Strip]) -> bool:
    """Strips of one height and several widths. An image model instead fills whatever canvas it has."""
    canvases = [strip.canvas for strip in strips.values() if not isinstance(strip, ExactStrip)]
    if len(canvases) < len(strips):
        return False
    return len({height for _, height in canvases}) == 1 and len({width for width, _ in canvases}) > 1
