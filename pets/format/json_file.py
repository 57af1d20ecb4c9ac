"""From the bytes of pet.json, however an editor saved them, to a JSON object."""

import codecs
import json
import re
from collections import Counter
from typing import Any

from pets.format.findings import Findings, quoted
from pets.format.limits import MAX_MANIFEST_BYTES, MAX_MANIFEST_DEPTH, size_text

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


def parse_object(data: bytes, findings: Findings) -> dict[str, Any] | None:
    if len(data) > MAX_MANIFEST_BYTES:
        report_oversized_manifest(len(data), findings)
        return None
    text = _decode(data, findings)
    if text is None:
        return None
    if (depth := _depth(text)) > MAX_MANIFEST_DEPTH:
        findings.error(
            "manifest-too-deep",
            f"pet.json is nested {depth:,} levels deep; the limit is {MAX_MANIFEST_DEPTH}. "
            "Remove the nested data.",
        )
        return None
    try:
        value = json.loads(text, parse_int=_integer, object_pairs_hook=lambda pairs: _object(pairs, findings))
    except json.JSONDecodeError as error:
        findings.error(
            "manifest-syntax",
            f"pet.json is not valid JSON at line {error.lineno}, column {error.colno}: "
            f"{error.msg.removesuffix(' at')}. {_syntax_hint(error)}",
        )
        return None
    if not isinstance(value, dict):
        findings.error(
            "manifest-not-object",
            f'pet.json holds {quoted(value)}; it must be one object, such as {{"displayName": "Mochi"}}.',
        )
        return None
    return value


def report_oversized_manifest(size: int, findings: Findings) -> None:
    findings.error(
        "manifest-too-large",
        f"pet.json is {size_text(size)}; the limit is {size_text(MAX_MANIFEST_BYTES)}. "
        "Check that it is the right file, and remove embedded data.",
    )


def _decode(data: bytes, findings: Findings) -> str | None:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        findings.error(
            "manifest-encoding",
            f"pet.json is not UTF-8 text: line {line} has the byte 0x{data[error.start]:02X}. "
            "Save it again with the encoding set to UTF-8.",
        )
        return None
    return text.lstrip("\ufeff").rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")


def _depth(text: str) -> int:
    """Measured before parsing, because the parser recurses."""
    depth = deepest = 0
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in ("[", "{")) - (token in ("]", "}"))
        deepest = max(deepest, depth)
    return deepest


def _integer(digits: str) -> int | float:
    """Python refuses to read a very long integer, and no field here needs one."""
    return int(digits) if len(digits) < 20 else float(digits)


def _object(pairs: list[tuple[str, Any]], findings: Findings) -> dict[str, Any]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            findings.warn(
                "duplicate-key",
                f"pet.json has the key {quoted(key)} {count} times, and the last one counts. Keep only one.",
            )
    return dict(pairs)


def _syntax_hint(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].lstrip()
    if not error.doc.strip():
        return 'The file is empty; the least it needs is {"displayName": "Mochi"}.'
    if not after:
        return "The file ends too early; check for a missing bracket."
    if (before.endswith(",") and after[0] in "}]") or re.match(r",\s*[}\]]", after):
        return "Remove the comma before the closing bracket."
    if after[0] in "'“”‘’":
        return 'Use straight double quotes (").'
    if after.startswith("```"):
        return "Remove the Markdown fence (```) around the JSON."
    if after.startswith(("//", "/*", "#")):
        return "Remove the comment; JSON has none."
    return f"Correct the text at {quoted(after.splitlines()[0], 30)}."
