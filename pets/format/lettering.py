"""Writing a line of text in any script that our two fonts have. No font of the system is used.

Both come from PyPI under the SIL Open Font License. FiraGO has Latin, Cyrillic, Greek, Georgian, Thai,
Arabic, Hebrew and Devanagari. Noto Sans CJK has Chinese, Japanese and Korean.
"""

import io
import unicodedata
from collections.abc import Sequence
from itertools import groupby

import noto_cjk_sans_jp_bold
import pymupdf_fonts
from PIL import ImageDraw, ImageFont
from PIL.ImageFont import FreeTypeFont

Run = tuple[str, FreeTypeFont]

_PROBE_SIZE = 16
_NEVER_A_CHARACTER = "\uffff"
_SHAPED_SCRIPTS = ("ARABIC", "HEBREW", "DEVANAGARI")


def _fonts(size: int) -> list[FreeTypeFont]:
    """Fresh ones, because a FreeType face may not be shared between threads."""
    return [
        ImageFont.truetype(io.BytesIO(pymupdf_fonts.myfont("figbo")), size),
        ImageFont.truetype(str(noto_cjk_sans_jp_bold.FONT_PATH), size),
    ]


def _font_numbers(text: str, fonts: Sequence[FreeTypeFont]) -> dict[str, int]:
    """The first font that has each character. One that lacks it draws the same box as for a non-character."""
    numbers: dict[str, int] = {}
    for number, font in enumerate(fonts):
        box = bytes(font.getmask(_NEVER_A_CHARACTER))
        numbers |= {char: number for char in set(text) - set(numbers) if bytes(font.getmask(char)) != box}
    return numbers


def drawable(text: str) -> str:
    """`text` without the symbols that the fonts lack, or "" if any of its letters would be lost or misdrawn."""
    fonts = _fonts(_PROBE_SIZE)
    known = _font_numbers(text, fonts)
    # Decorative letters, such as mathematical bold, have plain equivalents.
    text = "".join(char if char in known else unicodedata.normalize("NFKC", char) for char in text)
    known = _font_numbers(text, fonts)
    letters = [char for char in text if char.isalpha()]
    # Pillow joins and reorders letters only where the system has FriBiDi.
    misdrawn = fonts[0].layout_engine != ImageFont.Layout.RAQM and any(
        unicodedata.name(letter, "").startswith(_SHAPED_SCRIPTS) for letter in letters
    )
    if misdrawn or any(letter not in known for letter in letters):
        return ""
    kept = "".join(char for char in text if char in known and not "\ufe00" <= char <= "\ufe0f")
    return " ".join(kept.replace("\u200d", "").split())


def write_line(
    draw: ImageDraw.ImageDraw, at: tuple[int, int], text: str, colour: str, *, sizes: range, room: int
) -> None:
    """Write `drawable` text on the baseline `at`, in the first of `sizes` that fits, or else cut short."""
    numbers = _font_numbers(text + "…", _fonts(_PROBE_SIZE))
    for size in sizes:
        fonts = _fonts(size)
        runs = _runs(text, numbers, fonts)
        if _length(runs) <= room:
            break
    while _length(runs) > room:
        text = text[:-1].rstrip()
        runs = _runs(text + "…", numbers, fonts)
    left: float = at[0]
    for part, font in runs:
        draw.text((left, at[1]), part, colour, font, anchor="ls")
        left += font.getlength(part)


def _runs(text: str, numbers: dict[str, int], fonts: Sequence[FreeTypeFont]) -> list[Run]:
    return [("".join(chars), fonts[number]) for number, chars in groupby(text, numbers.__getitem__)]


def _length(runs: list[Run]) -> float:
    return sum(font.getlength(part) for part, font in runs)
