"""Sheets as artists leave them: unfinished, or at another size."""

from PIL import Image

from harness.packages import encode, sheet_image
from pets.format.animations import ANIMATIONS, cell_box
from pets.hatching.masks import above


def without_cells(cells, version=1):
    image = sheet_image(version=version)
    for row, column in cells:
        image.paste(0, cell_box(row, column))
    return encode(image)


def scaled_sheet(size, version=1):
    return encode(sheet_image(version=version).resize(size, Image.Resampling.BOX))


def mini_sheet():
    """Pixel art in 6×9 cells of 64×64, which has the proportions of a version 2 sheet."""
    image = Image.new("RGBA", (384, 576))
    for each in ANIMATIONS:
        for column in range(min(each.frames, 6)):
            left, top = column * 64, each.row * 64
            image.paste((200, each.row * 20, column * 40), (left + 12, top + 16, left + 52, top + 56))
    return encode(image)


def solid_box(cell):
    return above(cell.getchannel("A"), 127).getbbox()
