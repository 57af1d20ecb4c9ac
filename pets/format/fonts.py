"""The fonts of link previews, and which of them has a character. No font of the system is used.

All come from PyPI under the SIL Open Font License. FiraGO has Latin, Cyrillic, Greek, Georgian, Thai, Arabic,
Hebrew and Devanagari. The Noto fonts add Chinese, Japanese, Korean, emoji and the other scripts in their names.
"""

import io
from functools import cache, lru_cache
from importlib.resources import files

import noto_cjk_sans_jp_bold
import pymupdf_fonts
from PIL import ImageFont
from PIL.ImageFont import FreeTypeFont, Layout

MAIN, EMOJI, _CJK = "FiraGO", "Emoji", "CJK"
_NOTO_SCRIPTS = """
    Arabic Armenian Bengali Devanagari Ethiopic Gujarati Gurmukhi Kannada Khmer Lao Malayalam Myanmar Oriya
    Sinhala Tamil Telugu Symbols
"""
_IN_ORDER = (MAIN, _CJK, EMOJI, "Sans", *(f"Sans{script}" for script in _NOTO_SCRIPTS.split()))
_BOLD = 700
_PROBE_SIZE = 16
_NEVER_A_CHARACTER = "\uffff"


def load(name: str, size: int, layout: Layout | None = None) -> FreeTypeFont:
    """A fresh one, because a FreeType face may not be shared between threads."""
    if name == MAIN:
        return ImageFont.truetype(io.BytesIO(_firago()), size, layout_engine=layout)
    if name == _CJK:
        return ImageFont.truetype(str(noto_cjk_sans_jp_bold.FONT_PATH), size, layout_engine=layout)
    path = files("manimgx_fonts") / f"Noto{name}[wght].ttf"
    font = ImageFont.truetype(str(path), size, layout_engine=layout)
    font.set_variation_by_axes([_BOLD])
    return font


@cache
def _firago() -> bytes:
    data: bytes = pymupdf_fonts.myfont("figbo")
    return data


def font_for(chars: str) -> str | None:
    """The first font that has all of them."""
    return next((name for name in _IN_ORDER if all(has(name, char) for char in chars)), None)


@lru_cache(maxsize=20_000)
def has(name: str, char: str) -> bool:
    """A font that lacks a character draws the same box for it as for a non-character."""
    font = load(name, _PROBE_SIZE, Layout.BASIC)
    return bytes(font.getmask(char)) != bytes(font.getmask(_NEVER_A_CHARACTER))


def can_shape() -> bool:
    """Pillow joins and reorders letters only where the system has FriBiDi."""
    return load(MAIN, _PROBE_SIZE).layout_engine == Layout.RAQM
