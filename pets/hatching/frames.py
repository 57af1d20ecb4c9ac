"""Finding the frames in a strip whose background is transparent, however they are spaced."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate, pairwise
from statistics import median

from PIL import Image, ImageChops

from foundation.translation import gettext, ngettext
from pets.hatching.masks import Shape, above, connected_shapes, grow, mask_of, united
from pets.hatching.problems import ArtProblem

SOLID_ALPHA = 40
_SOFT_EDGE = 3
_MAX_BODIES = 100
_MAX_DETAILS = 400
# An island is a frame's body from this share of a typical one. The later values allow for a big loose prop.
_BODY_SHARES = (0.2, 0.35, 0.5)
_MOST_TOUCHING = 12
# Where two frames touch, the art is at most this thick, as a share of the thinner frame.
_THICKEST_JOIN = 0.6
_SMALLEST_FRAME = 0.35


@dataclass(frozen=True)
class Frame:
    """One pose, cropped. `centre` is its centre of mass in x; `lift` is its height above the ground.

    `area` and `body_height` leave out loose parts, such as a floating hat.
    """

    image: Image.Image
    area: int
    centre: float
    lift: int
    body_height: int = 0


def find_frames(strip: Image.Image, wanted: int) -> list[Frame]:
    """The frames in reading order. `wanted` only settles doubts: a wrong count is reported, never forced."""
    islands = connected_shapes(above(strip.getchannel("A"), SOLID_ALPHA))
    islands = sorted(islands, key=lambda island: -island.area)[:_MAX_DETAILS]
    readings = [_read(islands, share, wanted) for share in _BODY_SHARES] if islands else [([], [])]
    for lines, details in readings:
        if sum(map(len, lines)) == wanted:
            return _cut(strip, lines, details)
    lines, details = readings[0]
    lines = [max(line, _evenly_spaced(united(line)), key=len) for line in lines]
    if (found := sum(map(len, lines))) == wanted:
        return _cut(strip, lines, details)
    advice = (
        gettext("Remove the extra ones.")
        if found > wanted
        else gettext("Add the rest, with a clear gap between frames.")
    )
    raise wrong_count(found, wanted, advice)


def wrong_count(found: int, wanted: int, advice: str) -> ArtProblem:
    message = ngettext(
        "%(picture)s has %(count)s frame; it needs %(wanted)s. %(advice)s",
        "%(picture)s has %(count)s frames; it needs %(wanted)s. %(advice)s",
        found,
    )
    return ArtProblem("frame-count", message, count=found, wanted=wanted, advice=advice)


def _read(islands: list[Shape], share: float, wanted: int) -> tuple[list[list[Shape]], list[Shape]]:
    """The bodies, line by line, and the smaller islands that belong to one or another."""
    half = sum(island.area for island in islands) / 2
    totals = accumulate(island.area for island in islands)
    typical = next(island.area for island, total in zip(islands, totals, strict=True) if total >= half)
    bodies = [island for island in islands[:_MAX_BODIES] if island.area >= typical * share]
    details = islands[len(bodies) :]
    lines = _merged(bodies, axis=1, overlap=0)
    # Image models sometimes wrap a strip on to a second line.
    wrapped = [_side_by_side(line) for line in lines]
    single = _side_by_side(bodies)
    if len(single) == wanted or len(lines) == 1:
        return [single], details
    return wrapped, details


def _merged(shapes: list[Shape], axis: int, overlap: float) -> list[list[Shape]]:
    """Group shapes whose extents along an axis share more than `overlap` of the shorter one."""
    groups: list[list[Shape]] = []
    start = end = 0
    for shape in sorted(shapes, key=lambda shape: shape.box[axis]):
        low, high = shape.box[axis], shape.box[axis + 2]
        if groups and min(end, high) - low > overlap * min(end - start, high - low):
            groups[-1].append(shape)
            end = max(end, high)
        else:
            groups.append([shape])
            start, end = low, high
    return groups


def _side_by_side(bodies: list[Shape]) -> list[Shape]:
    stacked = [united(group) for group in _merged(bodies, axis=0, overlap=0.5)]
    width, area = median(body.width for body in stacked), median(body.area for body in stacked)
    return [
        part
        for body in stacked
        for part in _split(body, int(min(body.width / width, body.area / area) + 0.3))
    ]


def _split(body: Shape, parts: int) -> list[Shape]:
    """Part frames that touch, at the thinnest column near each even division."""
    if parts < 2:
        return [body]
    return _pieces(body, _cuts(body, _thickness(body), parts))


def _evenly_spaced(line: Shape) -> list[Shape]:
    """Frames that touch all along a line: the most even parts that are joined only where the art is thin.

    The number wanted plays no part, so that a strip with too few or too many is still refused.
    """
    thickness = _thickness(line)
    for parts in range(min(_MOST_TOUCHING, line.width // 4), 1, -1):
        cuts = _cuts(line, thickness, parts)
        edges = pairwise([line.box[0], *cuts, line.box[2]])
        columns = [[thickness[x] for x in range(left, right)] for left, right in edges]
        peaks, areas = [max(each) for each in columns], [sum(each) for each in columns]
        joins = zip(cuts, pairwise(peaks), strict=True)
        thin = all(thickness[cut] < min(pair) * _THICKEST_JOIN for cut, pair in joins)
        if thin and min(areas) > median(areas) * _SMALLEST_FRAME:
            return _pieces(line, cuts)
    return [line]


def _thickness(shape: Shape) -> Counter[int]:
    return Counter(x for _, start, end in shape.runs for x in range(start, end))


def _cuts(body: Shape, thickness: Counter[int], parts: int) -> list[int]:
    step = body.width / parts
    centres = (body.box[0] + step * index for index in range(1, parts))
    return [
        min(
            range(int(centre - step / 4), int(centre + step / 4) + 1),
            key=lambda x: (thickness[x], abs(x - centre)),
        )
        for centre in centres
    ]


def _pieces(body: Shape, cuts: list[int]) -> list[Shape]:
    pieces = (
        [
            (y, max(start, left), min(end, right))
            for y, start, end in body.runs
            if start < right and end > left
        ]
        for left, right in pairwise([body.box[0], *cuts, body.box[2]])
    )
    return [Shape.of(runs) for runs in pieces if runs]


def _gap(one: Shape, other: Shape) -> int:
    return max(
        one.box[0] - other.box[2],
        other.box[0] - one.box[2],
        one.box[1] - other.box[3],
        other.box[1] - one.box[3],
    )


def _cut(strip: Image.Image, lines: list[list[Shape]], details: list[Shape]) -> list[Frame]:
    bodies = [body for line in lines for body in line]
    grounds = [max(body.box[3] for body in line) for line in lines for _ in line]
    parts = [[body] for body in bodies]
    for detail in details:
        nearest = min(parts, key=lambda group: _gap(group[0], detail))
        body = nearest[0]
        speck = detail.area < body.area / 1000
        if _gap(body, detail) <= body.height * (0.03 if speck else 0.35):
            nearest.append(detail)
    return [_frame(strip, group, ground) for group, ground in zip(parts, grounds, strict=True)]


def _frame(strip: Image.Image, parts: list[Shape], ground: int) -> Frame:
    body, (left, top, right, bottom) = parts[0], united(parts).box
    box = (left - _SOFT_EDGE, top - _SOFT_EDGE, right + _SOFT_EDGE, bottom)
    image = strip.crop(box)
    # A neighbour's tail can reach into this frame's box, so keep only this frame's own pixels.
    image.putalpha(ImageChops.darker(image.getchannel("A"), grow(mask_of(parts, box), _SOFT_EDGE)))
    centre = sum((start + end) / 2 * (end - start) for _, start, end in body.runs) / body.area
    drawn = image.getbbox() or (0, 0, *image.size)
    return Frame(
        image.crop(drawn), body.area, centre - box[0] - drawn[0], max(0, ground - bottom), body.height
    )
