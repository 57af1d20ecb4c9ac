"""From the bytes of pet.json, however an editor saved them, to a JSON object."""

import codecs
import json
import re
from collections import Counter
from typing import Any

from foundation.translation import gettext as _
from pets.format.findings import Findings, quoted
from pets.format.limits import MAX_MANIFEST_BYTES, MAX_MANIFEST_DEPTH, size_text
from pets.format.wording import grouped, library_message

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
            _("pet.json is nested %(depth)s levels deep; the limit is %(limit)s. Remove the nested data.")
            % {"depth": grouped(depth), "limit": MAX_MANIFEST_DEPTH},
        )
        return None
    try:
        value = json.loads(text, parse_int=_integer, object_pairs_hook=lambda pairs: _object(pairs, findings))
    except json.JSONDecodeError as error:
        findings.error(
            "manifest-syntax",
            _("pet.json is not valid JSON at line %(line)s, column %(column)s: %(reason)s. %(advice)s")
            % {
                "line": error.lineno,
                "column": error.colno,
                "reason": library_message(error.msg.removesuffix(" at")),
                "advice": _syntax_hint(error),
            },
        )
        return None
    if not isinstance(value, dict):
        findings.error(
            "manifest-not-object",
            _('pet.json holds %(value)s; it must be one object, such as {"displayName": "Mochi"}.')
            % {"value": quoted(value)},
        )
        return None
    return value


def report_oversized_manifest(size: int, findings: Findings) -> None:
    findings.error(
        "manifest-too-large",
        _(
            "pet.json is %(size)s; the limit is %(limit)s. Check that it is the right file, and remove embedded data."
        )
        % {"size": size_text(size), "limit": size_text(MAX_MANIFEST_BYTES)},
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
            _(
                "pet.json is not UTF-8 text: line %(line)s has the byte 0x%(byte)s. "
                "Save it again with the encoding set to UTF-8."
            )
            % {"line": line, "byte": f"{data[error.start]:02X}"},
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
    for key, count in Counter(pair[0] for pair in pairs).items():
        if count > 1:
            findings.warn(
                "duplicate-key",
                _("pet.json has the key %(key)s %(count)s times, and the last one counts. Keep only one.")
                % {"key": quoted(key), "count": count},
            )
    return dict(pairs)


def _syntax_hint(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].lstrip()
    if not error.doc.strip():
        return _('The file is empty; the least it needs is {"displayName": "Mochi"}.')
    if not after:
        return _("The file ends too early; check for a missing bracket.")
    if (before.endswith(",") and after[0] in "}]") or re.match(r",\s*[}\]]", after):
        return _("Remove the comma before the closing bracket.")
    if after[0] in "'“”‘’":
        return _('Use straight double quotes (").')
    if after.startswith("```"):
        return _("Remove the Markdown fence (```) around the JSON.")
    if after.startswith(("//", "/*", "#")):
        return _("Remove the comment; JSON has none.")
    return _("Correct the text at %(text)s.") % {"text": quoted(after.splitlines()[0], 30)}
