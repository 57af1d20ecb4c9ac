"""Strips of art for Hatch: cut exactly from a sheet, or as messy as an image model makes them."""

import random

from PIL import Image

from harness.packages import encode
from pets.format.animations import ANIMATIONS, CELL_HEIGHT, CELL_WIDTH, cell_box

GREEN, MAGENTA, CLEAR = (0, 255, 0, 255), (255, 0, 255, 255), (0, 0, 0, 0)


def png(image):
    return encode(image, "PNG", compress_level=1)


def cells_of(sheet, animation):
    return [sheet.crop(cell_box(animation.row, column)) for column in range(animation.frames)]


def exact_strips(sheet):
    return {
        each.name: png(
            sheet.crop((0, each.row * CELL_HEIGHT, each.frames * CELL_WIDTH, (each.row + 1) * CELL_HEIGHT))
        )
        for each in ANIMATIONS
    }


def messy_strip(cells, background=GREEN, zoom=1.5, seed=0):
    """The cells enlarged, unevenly spaced and a little off level."""
    rng = random.Random(seed)
    size = round(CELL_WIDTH * zoom), round(CELL_HEIGHT * zoom)
    gaps = [rng.randint(4, 70) for _ in cells]
    strip = Image.new("RGBA", (sum(gaps) + size[0] * len(cells) + 20, size[1] + 60), background)
    left = 0
    for cell, gap in zip(cells, gaps, strict=True):
        strip.alpha_composite(cell.resize(size, Image.Resampling.LANCZOS), (left + gap, rng.randint(26, 34)))
        left += gap + size[0]
    return strip


def messy_strips(sheet, background=GREEN, zoom=1.5, save=png):
    return {
        each.name: save(messy_strip(cells_of(sheet, each), background, zoom, each.row)) for each in ANIMATIONS
    }
