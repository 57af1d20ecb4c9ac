"""Writing a line of text that may need several fonts, and may run in both directions."""

import re
import unicodedata
from itertools import groupby
from typing import Literal, NamedTuple

from PIL import ImageDraw
from PIL.ImageFont import FreeTypeFont

from pets.format import fonts

_AS_EMOJI = "\ufe0f"
# Joiners, variation selectors and a flag's tags. They change their neighbours, and have no shape of their own.
_INVISIBLE = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f]")
# From Hebrew to Sinhala, then Myanmar, Khmer and Arabic's presentation forms.
_NEEDS_SHAPING = re.compile("[\u0590-\u0dff\u1000-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc]")


class Run(NamedTuple):
    """Text that one font draws in one direction. No direction means left to right."""

    text: str
    font: str
    direction: Literal["rtl"] | None


def drawable(text: str) -> str:
    """`text` without the symbols that the fonts lack, or "" if any of its letters would be lost or misdrawn."""
    # Decorative letters, such as mathematical bold, have plain equivalents.
    text = "".join(
        each if _font_of(each) else unicodedata.normalize("NFKC", each) for each in _clusters(text)
    )
    if not fonts.can_shape():
        text = "" if _NEEDS_SHAPING.search(text) else _INVISIBLE.sub("", text)
    # A mark that its letter's font lacks is decoration, and the letter can do without it.
    clusters = [each if _font_of(each) else each[0] for each in _clusters(text)]
    if any(each.isalpha() and not _font_of(each) for each in clusters):
        return ""
    return " ".join("".join(filter(_font_of, clusters)).split())


def write_line(
    draw: ImageDraw.ImageDraw,
    at: tuple[float, float],
    text: str,
    colour: str,
    *,
    sizes: range,
    room: float,
    centred: bool = False,
) -> None:
    """Write `drawable` text on the baseline `at`, in the first of `sizes` that fits, or else cut short."""
    runs = runs_of(text)
    for size in sizes:
        loaded = {name: fonts.load(name, size) for name in {fonts.MAIN, *(run.font for run in runs)}}
        if sum(widths := _widths(runs, loaded)) <= room:
            break
    kept = _clusters(text)
    while kept and sum(widths) > room:
        del kept[min(len(kept) - 1, int(len(kept) * room / sum(widths)) + 1) :]
        runs = runs_of("".join(kept).rstrip() + "…")
        widths = _widths(runs, loaded)
    left = at[0] - (sum(widths) / 2 if centred else 0)
    for run, width in zip(runs, widths, strict=True):
        draw.text((left, at[1]), run.text, colour, loaded[run.font], anchor="ls", direction=run.direction)
        left += width


def _widths(runs: list[Run], loaded: dict[str, FreeTypeFont]) -> list[float]:
    return [loaded[run.font].getlength(run.text, direction=run.direction) for run in runs]


def runs_of(text: str) -> list[Run]:
    """From left to right. Pillow orders the letters within a run, but it knows only one font at a time."""
    clusters = _clusters(text)
    runs: list[Run] = []
    pairs = zip(clusters, _are_right_to_left(clusters), strict=True)
    for backwards, stretch in groupby(pairs, lambda pair: pair[1]):
        by_font = groupby((cluster for cluster, _ in stretch), _font_of)
        parts = [
            Run("".join(part), font or fonts.MAIN, "rtl" if backwards else None) for font, part in by_font
        ]
        runs += reversed(parts) if backwards else parts
    return runs


def _are_right_to_left(clusters: list[str]) -> list[bool]:
    """Spaces and symbols go with right-to-left letters on both sides of them, or in a line that has no others."""
    kinds = {"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "1"}
    line = "".join(kinds.get(unicodedata.bidirectional(cluster[0]), " ") for cluster in clusters)
    if "R" in line and "L" not in line:
        return [True] * len(line)
    return [kind == "R" for kind in re.sub("R[R1 ]*[R1]", lambda match: "R" * len(match[0]), line)]


def _clusters(text: str) -> list[str]:
    """Each character with the marks and the joined emoji after it, which one font must draw together."""
    clusters: list[str] = []
    for char in text:
        is_mark = unicodedata.category(char)[0] == "M" or _INVISIBLE.match(char) or "🏻" <= char <= "🏿"
        is_joined = clusters and clusters[-1].endswith("\u200d") and unicodedata.category(char) == "So"
        if clusters and (is_mark or is_joined):
            clusters[-1] += char
        else:
            clusters.append(char)
    return clusters


def _font_of(cluster: str) -> str | None:
    visible = _INVISIBLE.sub("", cluster)
    if _AS_EMOJI in cluster and all(fonts.has(fonts.EMOJI, char) for char in visible):
        return fonts.EMOJI
    return fonts.font_for(visible) if visible else None
