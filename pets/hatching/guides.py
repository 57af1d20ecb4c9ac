"""Blank layout guides, to draw over or to show an image model."""

from functools import cache

from PIL import Image, ImageDraw

from pets.format.animations import CELL_HEIGHT, CELL_WIDTH, Animation
from pets.format.images import encode
from pets.hatching.fitting import BASELINE, MARGIN


def guide_name(animation: Animation) -> str:
    """Never a strip's name, so that guides and strips can share a folder."""
    return f"{animation.name}-guide.png"


@cache
def layout_guide(animation: Animation) -> bytes:
    """A PNG of the strip's exact size: each frame's border, safe area, centre line and baseline.

    It has no text, which an image model would copy into the art.
    """
    guide = Image.new("RGB", (CELL_WIDTH * animation.frames, CELL_HEIGHT), "white")
    draw = ImageDraw.Draw(guide)
    for left in range(0, guide.width, CELL_WIDTH):
        right, centre = left + CELL_WIDTH - 1, left + CELL_WIDTH // 2
        draw.line((centre, MARGIN, centre, BASELINE), "#e3e6f0")
        draw.rectangle((left + MARGIN, MARGIN, right - MARGIN, BASELINE), outline="#b4cdf5")
        draw.line((left + MARGIN, BASELINE, right - MARGIN, BASELINE), "#3d7be0", 2)
        draw.rectangle((left, 0, right, CELL_HEIGHT - 1), outline="#555b70")
    return encode(guide, "PNG")
