"""Opening a stranger's image safely, and writing our own."""

import io
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from PIL import Image

from foundation.translation import gettext, gettext_noop

_PNG_MAGIC = b"\x89PNG\r\n\x1a\n"
_PNG_ESSENTIALS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"eXIf", b"IEND")
_MAX_PNG_CHUNKS = 20_000
_OTHER_TYPES = (
    (b"\xff\xd8\xff", gettext_noop("a JPEG")),
    (b"GIF8", gettext_noop("a GIF")),
    (b"BM", gettext_noop("a BMP")),
    (b"8BPS", gettext_noop("a Photoshop file")),
    (b"PK\x03\x04", gettext_noop("a zip")),
    (b"%PDF", gettext_noop("a PDF")),
    (b"{", gettext_noop("JSON text")),
    (b"version https://git-lfs", gettext_noop("a Git LFS pointer (run `git lfs pull`)")),
)

# Pillow's decoders report damage with all of these.
DECODING_ERRORS = (OSError, ValueError, SyntaxError, EOFError, struct.error, Image.DecompressionBombError)


@dataclass(frozen=True)
class Header:
    format: str
    size: tuple[int, int]
    animated: bool
    truncated: bool


def read_header(data: bytes) -> Header | None:
    """The header of a WebP or PNG. Read by hand: Pillow reserves a WebP's whole canvas just to open it."""
    if data.startswith(_PNG_MAGIC):
        return _png_header(data)
    if data[:4] == b"RIFF" and data[8:12] == b"WEBP":
        return _webp_header(data)
    return None


def _png_header(data: bytes) -> Header:
    if len(data) < 24 or data[12:16] != b"IHDR":
        return Header("PNG", (0, 0), animated=False, truncated=True)
    kinds = [kind for kind, _ in _png_chunks(data)]
    # A decoder would believe a second IHDR over the first, whose size is the one that gets checked.
    damaged = kinds[-1:] != [b"IEND"] or kinds.count(b"IHDR") != 1
    return Header("PNG", struct.unpack_from(">II", data, 16), animated=b"acTL" in kinds, truncated=damaged)


def _png_chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    offset, kind = len(_PNG_MAGIC), b""
    for _ in range(_MAX_PNG_CHUNKS):
        if offset + 12 > len(data) or kind == b"IEND":
            return
        length, kind = struct.unpack_from(">I4s", data, offset)
        yield kind, data[offset : offset + length + 12]
        offset += length + 12


def without_extras(data: bytes) -> bytes:
    """A PNG less its profiles and comments, which Pillow would inflate however many there are."""
    if not data.startswith(_PNG_MAGIC):
        return data
    return _PNG_MAGIC + b"".join(chunk for kind, chunk in _png_chunks(data) if kind in _PNG_ESSENTIALS)


def _webp_header(data: bytes) -> Header:
    if len(data) < 30:
        return Header("WEBP", (0, 0), animated=False, truncated=True)
    kind = data[12:16]
    if kind == b"VP8X":
        size = _number(data[24:27]) + 1, _number(data[27:30]) + 1
    elif kind == b"VP8L":
        bits = _number(data[21:25])
        size = (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    else:
        size = _number(data[26:28]) & 0x3FFF, _number(data[28:30]) & 0x3FFF
    animated = kind == b"VP8X" and bool(data[20] & 0x02)
    damaged = len(data) < webp_length(data) or kind not in (b"VP8X", b"VP8L", b"VP8 ")
    return Header("WEBP", size, animated, damaged)


def _number(data: bytes) -> int:
    return int.from_bytes(data, "little")


def webp_length(data: bytes) -> int:
    return _number(data[4:8]) + 8


def describe_type(data: bytes) -> str:
    """What a file that is not empty, and is neither WebP nor PNG, seems to be, for a message."""
    start = data[:512].removeprefix(b"\xef\xbb\xbf").lstrip()
    if start.startswith(b"<"):
        return gettext("an SVG") if b"<svg" in start.lower() else "HTML"
    if data[4:8] == b"ftyp":
        return gettext("an AVIF, HEIC or video file")
    return next(
        (gettext(name) for magic, name in _OTHER_TYPES if start.startswith(magic)),
        gettext("of an unknown type"),
    )


def decode(data: bytes) -> Image.Image:
    """RGBA pixels of a WebP or PNG whose header has been checked, free of the decoder and its metadata."""
    with Image.open(io.BytesIO(without_extras(data)), formats=("WEBP", "PNG")) as opened:
        image = opened.convert("RGBA")
    image.info.clear()
    return image


def encode(image: Image.Image, image_format: str, **options: Any) -> bytes:
    output = io.BytesIO()
    image.save(output, image_format, **options)
    return output.getvalue()


def lossless_webp(image: Image.Image, *, thorough: bool = False) -> bytes:
    """Thorough is about a tenth smaller and several times slower."""
    effort = {"method": 3, "quality": 50} if thorough else {"method": 0, "quality": 25}
    return encode(image, "WEBP", lossless=True, exact=True, **effort)


def clear_hidden_colour(image: Image.Image) -> None:
    """Zero the colour under fully transparent pixels, which encoders keep or change as they please."""
    image.paste(0, mask=image.getchannel("A").point([255] + [0] * 255, "1"))
