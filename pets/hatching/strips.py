"""Reading one strip: either cells to keep as they are, or loose frames that need fitting."""

from dataclasses import dataclass
from math import sqrt
from statistics import median

from PIL import Image

from foundation.translation import gettext
from pets.format.animations import CELL_HEIGHT, CELL_WIDTH, SHEET_WIDTH, Animation, cell_box
from pets.format.limits import MIN_VISIBLE_PIXELS
from pets.hatching.background import Key, find_key
from pets.hatching.frames import SOLID_ALPHA, Frame, find_frames, wrong_count
from pets.hatching.keying import key_out
from pets.hatching.masks import above, connected_shapes, count

# Detail beyond this is lost in a cell anyway, and would only cost time and memory.
_MAX_PITCH = CELL_WIDTH * 2.5
_MAX_PIXELS = 3_000_000


@dataclass(frozen=True)
class ExactStrip:
    cells: list[Image.Image]
    key: Key | None

    @property
    def pet_size(self) -> float:
        return sqrt(median(count(above(cell.getchannel("A"), SOLID_ALPHA)) for cell in self.cells))


@dataclass(frozen=True)
class LooseStrip:
    """`frames` are `reduction` times smaller than they were in a picture of size `canvas`."""

    frames: list[Frame]
    key: Key | None
    canvas: tuple[int, int]
    reduction: float

    @property
    def pet_size(self) -> float:
        """The square root of the pet's area, which a change of pose alters far less than its height."""
        return sqrt(median(frame.area for frame in self.frames)) * self.reduction


Strip = ExactStrip | LooseStrip


def read_strip(picture: Image.Image, animation: Animation) -> Strip:
    canvas, key = picture.size, find_key(picture)
    pitch = picture.width / animation.frames
    reduction = max(1, pitch / _MAX_PITCH, sqrt(picture.width * picture.height / _MAX_PIXELS))
    if reduction > 1:
        smaller = max(1, round(picture.width / reduction)), max(1, round(picture.height / reduction))
        picture = picture.resize(smaller, Image.Resampling.BOX)
    if key:
        picture = key_out(picture, key, zoom=min(pitch, canvas[1]) / reduction / CELL_HEIGHT)
    exact_sizes = ((CELL_WIDTH * animation.frames, CELL_HEIGHT), (SHEET_WIDTH, CELL_HEIGHT))
    if canvas in exact_sizes and not straddles_cells(picture):
        return ExactStrip(_cells(picture, animation), key)
    return LooseStrip(find_frames(picture, animation.frames), key, canvas, reduction)


def straddles_cells(strip: Image.Image) -> bool:
    """Whether cutting along the grid would go through a pet. Frames that merely touch do not count."""
    solid = above(strip.getchannel("A"), SOLID_ALPHA)
    if not any(solid.crop((x, 0, x + 1, CELL_HEIGHT)).getbbox() for x in range(0, strip.width, CELL_WIDTH)):
        return False
    for shape in connected_shapes(solid):
        left, _, right, _ = shape.box
        line = (left // CELL_WIDTH + 1) * CELL_WIDTH
        one_pet = shape.area > CELL_WIDTH * CELL_HEIGHT / 20 and shape.width <= CELL_WIDTH
        if one_pet and min(line - left, right - line) > shape.width / 10:
            return True
    return False


def _cells(strip: Image.Image, animation: Animation) -> list[Image.Image]:
    cells = [strip.crop(cell_box(0, column)) for column in range(strip.width // CELL_WIDTH)]
    drawn = [cell for cell in cells if count(cell.getchannel("A")) >= MIN_VISIBLE_PIXELS]
    if len(drawn) != animation.frames:
        advice = gettext("Draw one in each %(width)s×%(height)s cell.") % {
            "width": CELL_WIDTH,
            "height": CELL_HEIGHT,
        }
        raise wrong_count(len(drawn), animation.frames, advice)
    return drawn
