"""Cleaning the text that strangers write, and making ids from it."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable

from pets.format.limits import MAX_SLUG, MAX_TAG, MAX_TAGS

# Terminal colours, controls, bidi marks and overrides, invisible spaces, and halves of surrogate pairs.
# Joiners stay: emoji and several scripts need them.
_UNWANTED = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_MARKUP = re.compile(
    r"</?[a-z][a-z0-9:-]{0,30}(?:[\s/][^<>]{0,2000})?>"  # a whole tag
    r"|<[a-z][a-z0-9:-]{0,30}[\s/]+[a-z-]{1,30}=\S*"  # one left open, which a browser would close
    r"|<script\b|<!--(?:[^<>]{0,2000}-->)?|<[!?][a-z\[][^<>]{0,2000}>",
    re.IGNORECASE | re.ASCII,
)
_URL = re.compile(
    r"(?:[a-z][a-z0-9+]{0,20}://|\bwww\.(?=[a-z0-9-]+\.[a-z])|(?<![\w/])//(?=[a-z0-9-]+\.[a-z])"
    r"|\b(?:javascript|vbscript|mailto):(?=\S)|\bdata:[a-z]+/[a-z0-9.+-]+[;,])[!#-(*-;=?-~]*\)?",
    re.IGNORECASE | re.ASCII,
)
_SCRIPT = re.compile(r"<(script|style)\b.{0,2000}?</\1\s*>", re.IGNORECASE | re.DOTALL)
_MARKDOWN_LINK = re.compile(r"!?\[([^\[\]]{0,200})\]\([a-z]+://[^\s()]*\)", re.IGNORECASE)
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"

_ID = re.compile(r"[a-z0-9]+(?:--?[a-z0-9]+)*")
_LATIN = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ł": "l", "þ": "th", "ı": "i"})
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")


def clean_text(text: str) -> str:
    """One line of NFC text without control or bidi characters; empty if nothing in it can be seen."""
    line = unicodedata.normalize("NFC", " ".join(_UNWANTED.sub("", text).split()))
    visible = any(unicodedata.category(char)[0] not in "MZ" and not _is_blank(char) for char in line)
    return line if visible else ""


def _is_blank(char: str) -> bool:
    return char in _BLANK_LETTERS or unicodedata.category(char) == "Cf"


def find_markup(text: str) -> str | None:
    match = _MARKUP.search(text)
    return match[0] if match else None


def find_url(text: str) -> str | None:
    match = _URL.search(text)
    return match[0] if match else None


def scrub_text(value: object, limit: int) -> str:
    """Any value as text that the validator would accept: markup and URLs removed, cut to `limit`."""
    if not isinstance(value, str):
        return ""
    text = clean_text(value[: limit + 4000])
    text = _MARKDOWN_LINK.sub(r"\1", _SCRIPT.sub(" ", text))
    # Removing one tag, or cutting the text short, can leave the pieces of another side by side.
    while True:
        shorter = _URL.sub(lambda url: _closing_bracket(url[0]), _MARKUP.sub(" ", text))
        shorter = clean_text(clean_text(shorter.replace("()", "") if shorter != text else text)[:limit])
        if shorter == text:
            return text
        text = shorter


def _closing_bracket(url: str) -> str:
    return ")" if url.endswith(")") and "(" not in url else ""


def distinct_tags(tags: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(tag for tag in tags if tag))


def scrub_tags(value: object) -> tuple[str, ...]:
    tags = value[: MAX_TAGS * 10] if isinstance(value, list | tuple) else ()
    return distinct_tags(scrub_text(tag.lower(), MAX_TAG) for tag in tags if isinstance(tag, str))[:MAX_TAGS]


def is_slug(text: str) -> bool:
    """Whether `text` is safe as it stands in a URL and as a folder's name on every system."""
    return len(text) <= MAX_SLUG and bool(_ID.fullmatch(text)) and not _WINDOWS_DEVICE.fullmatch(text)


def ascii_slug(text: str) -> str:
    """The slug that the ASCII in `text` makes, or "" where too little of the text would be left."""
    if is_slug(text):
        return text
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_LATIN))
    letters = "".join(char for char in letters if not unicodedata.combining(char) and char not in "'’")
    slug = "-".join(re.findall(r"[a-z0-9]+", letters.lower()))[:MAX_SLUG].strip("-")
    if len(slug) < 3 and any(char.isalpha() and not char.isascii() for char in letters):
        return ""
    return f"{slug}-pet" if _WINDOWS_DEVICE.fullmatch(slug) else slug


def slugify(text: str) -> str:
    """A usable id for any name. One with no ASCII gets the same `pet-1a2b3c4d` every time."""
    text = clean_text(text)
    return ascii_slug(text) or f"pet-{hashlib.sha256(text.encode()).hexdigest()[:8]}"
