"""The smaller images that pages load in place of a full sheet. Each takes a stored sheet, decoded or not."""

from PIL import Image

from pets.format import images
from pets.format.animations import ANIMATIONS, CELL_HEIGHT, CELL_WIDTH, COLUMNS, IDLE, cell_box, sheet_size
from pets.format.findings import Findings
from pets.format.playback import Playback, for_nine_rows, named_cells
from pets.format.sheet import encode_sheet

STRIP_CELL = (CELL_WIDTH * 3 // 4, CELL_HEIGHT * 3 // 4)
BATTLE_CELL = (CELL_WIDTH // 2, CELL_HEIGHT // 2)

Stored = Image.Image | bytes


def pixels_of(sheet: Stored) -> Image.Image:
    return images.decode(sheet) if isinstance(sheet, bytes) else sheet


def idle_strip(sheet: Stored) -> bytes:
    """Idle's 6 frames at three-quarter scale, side by side: an 864×156 WebP."""
    strip = _scaled(pixels_of(sheet), STRIP_CELL, IDLE.frames, rows=1)
    return images.encode(strip, "WEBP", quality=68, alpha_quality=30, method=3)


def battle_sheet(sheet: Stored) -> bytes:
    """The nine animations at half scale, in 8×9 cells: a 768×936 WebP."""
    scaled = _scaled(pixels_of(sheet), BATTLE_CELL, COLUMNS, rows=len(ANIMATIONS))
    return images.encode(scaled, "WEBP", quality=65, alpha_quality=30, method=3)


def small_sheets(sheet: bytes) -> tuple[bytes, bytes]:
    """The idle strip and the battle sheet."""
    image = images.decode(sheet)
    return idle_strip(image), battle_sheet(image)


def _scaled(image: Image.Image, cell: tuple[int, int], columns: int, rows: int) -> Image.Image:
    """Each cell is cut out before it is scaled, so that no filter reaches into its neighbour.

    Its outermost pixels are then left clear, because a browser's filter does reach there at some zooms.
    """
    width, height = cell
    result = Image.new("RGBA", (width * columns, height * rows))
    for animation in ANIMATIONS[:rows]:
        for column in range(animation.frames):
            frame = image.crop(cell_box(animation.row, column)).resize(cell, Image.Resampling.HAMMING)
            inner = frame.crop((1, 1, width - 1, height - 1))
            result.paste(inner, (column * width + 1, animation.row * height + 1))
    return result


def nine_row_sheet(sheet: bytes, playback: Playback | None = None) -> bytes:
    """A stored sheet as version 1, which is all that the Codex CLI reads."""
    header = images.read_header(sheet)
    if header and header.size == sheet_size(1):
        return sheet
    image = images.decode(sheet).crop((0, 0, *sheet_size(1)))
    if (IDLE.row, IDLE.frames) not in named_cells(for_nine_rows(playback or {}), 1):
        image.paste(0, cell_box(IDLE.row, IDLE.frames))
    images.clear_hidden_colour(image)
    return encode_sheet(image, Findings())[0]
