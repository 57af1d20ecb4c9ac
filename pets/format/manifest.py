"""Reading pet.json's two dialects: the Codex app's and `codexpet.v1`."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from foundation.translation import gettext as _
from pets.format import limits, playback
from pets.format.findings import Finding, Findings, quoted
from pets.format.json_file import parse_object
from pets.format.metadata import Credits, Metadata, check_tags, check_text, read_licence
from pets.format.text import ascii_slug, clean_text, scrub_text, slugify

Document = dict[str, Any]

SCHEMA = "codexpet.v1"
SCHEMA_KEYS = ("schema_version", "name", "description", "license", "author", "tags", "atlas", "states")
_NAME_KEYS = ("displayName", "name", "display_name")
_APP_KEYS = {
    *_NAME_KEYS,
    *playback.KEYS,
    *("id", "description", "spritesheetPath", "spriteVersionNumber"),
    *("kind", "license", "author", "tags", "attribution"),
}
_ALWAYS_CODE = re.compile(r"scripts?|javascript|eval|exec|onload|onerror")
# Deeper in the file these are often innocent: {"language": {"code": "en"}}, {"onClick": "waving"}.
_OFTEN_CODE = re.compile(
    r"code|js|html|shell|cmd|commands?|(?:pre|post)install"
    r"|on(?:(?:dbl)?click|focus|blur|unload|input|change|submit|(?:mouse|key|pointer|touch|animation)[a-z]+)"
)
_PLAIN_WORD = re.compile(r"[\w-]*")
_KEYS_SHOWN = 40


def uses_schema(document: Document) -> bool:
    marker = document.get("schema_version")
    return isinstance(marker, str) and marker.strip().lower().startswith("codexpet.")


def check_keys(document: Document, findings: Findings) -> None:
    carrying_code = list(_code_keys(document | {"animations": None}))  # an animation may be called "exec"
    for path in carrying_code[:_KEYS_SHOWN]:
        findings.error(
            "key-carries-code",
            _("pet.json has the key %(key)s, which carries code; a pet is only data. Remove the key.")
            % {"key": quoted(path)},
            field=quoted(path).strip('"'),
        )
    known = SCHEMA_KEYS if uses_schema(document) else _APP_KEYS
    others = [key for key in document if key not in known and key not in carrying_code]
    if uses_schema(document):
        _check_schema_keys(document, others, findings)
    elif others:
        listed = ", ".join(quoted(key) for key in others[:_KEYS_SHOWN])
        message = (
            _(
                "pet.json has keys that are not stored or served: %(keys)s and %(count)s more. They can be removed."
            )
            if len(others) > _KEYS_SHOWN
            else _("pet.json has keys that are not stored or served: %(keys)s. They can be removed.")
        )
        findings.warn("keys-ignored", message % {"keys": listed, "count": len(others) - _KEYS_SHOWN})


def _check_schema_keys(document: Document, others: list[str], findings: Findings) -> None:
    if document["schema_version"].strip().lower() != SCHEMA:
        findings.error(
            "schema-unknown",
            _('"schema_version" is %(value)s; set it to "%(schema)s".')
            % {"value": quoted(document["schema_version"]), "schema": SCHEMA},
            field="schema_version",
        )
    for key in others[:_KEYS_SHOWN]:
        findings.error(
            "key-unknown",
            _("pet.json has the key %(key)s; %(schema)s allows only %(keys)s. Remove it.")
            % {"key": quoted(key), "schema": SCHEMA, "keys": ", ".join(SCHEMA_KEYS)},
            field=quoted(key).strip('"'),
        )


def _code_keys(value: object, path: str = "") -> Iterator[str]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _code_keys(item, f"{path}[{index}]")
    elif isinstance(value, dict):
        for key, item in value.items():
            here = f"{path}.{key}" if path else key
            word = re.sub(r"[\s_-]", "", clean_text(key).lower())
            innocent = bool(path) and (not isinstance(item, str) or _PLAIN_WORD.fullmatch(item))
            if _ALWAYS_CODE.fullmatch(word) or (_OFTEN_CODE.fullmatch(word) and not innocent):
                yield here
            else:
                yield from _code_keys(item, here)


def read_metadata(
    document: Document, overrides: Credits, defaults: Credits, findings: Findings, folder: str = ""
) -> Metadata:
    """As in the Codex CLI, a pet with no name is called by its id, or else by its `folder`."""
    name = _read_name(document, folder, findings)
    stated_id = document.get("id")
    licence, attribution = document.get("license"), document.get("attribution")
    if isinstance(licence, dict):
        # codexpet.v1 has no top-level key for an attribution, so it travels inside the licence.
        attribution = attribution or licence.get("attribution")
        licence = licence.get("id") or licence.get("type") or licence.get("name") or licence
    author = document.get("author")
    if isinstance(author, dict):
        author = author.get("name", author)
    elif isinstance(author, list) and all(isinstance(each, str) for each in author):
        author = ", ".join(author)
    kind = document.get("kind")
    return Metadata(
        id=(ascii_slug(clean_text(stated_id)) if isinstance(stated_id, str) else "") or slugify(name),
        name=name,
        description=check_text(document.get("description"), "description", limits.MAX_DESCRIPTION, findings),
        kind=check_text(kind.lower() if isinstance(kind, str) else kind, "kind", limits.MAX_KIND, findings),
        author=check_text(
            _first(overrides.author, author, defaults.author), "author", limits.MAX_AUTHOR, findings
        ),
        tags=check_tags(document.get("tags"), findings),
        license=read_licence(_first(overrides.license, licence, defaults.license)),
        attribution=check_text(
            _first(overrides.attribution, attribution, defaults.attribution),
            "attribution",
            limits.MAX_ATTRIBUTION,
            findings,
        ),
    )


def _is_stated(value: object) -> bool:
    return bool(clean_text(value)) if isinstance(value, str) else value is not None


def _first(*values: object) -> object:
    return next(filter(_is_stated, values), None)


def lacks_name(errors: Iterable[Finding]) -> bool:
    return any(error.code == "name-missing" for error in errors)


def with_name(manifest: bytes, name: str) -> bytes:
    document = parse_object(manifest, Findings()) or {}
    return json.dumps(document | {_name_key(document): name}).encode()


def _name_key(document: Document) -> str:
    return "name" if uses_schema(document) else "displayName"


def _read_name(document: Document, folder: str, findings: Findings) -> str:
    for key in ("name",) if uses_schema(document) else _NAME_KEYS:
        if _is_stated(document.get(key)):
            return check_text(document[key], key, limits.MAX_NAME, findings)
    if not uses_schema(document):
        for other in (document.get("id"), folder):
            if name := scrub_text(other, limits.MAX_NAME):
                return name
    key = _name_key(document)
    findings.error(
        "name-missing",
        _('pet.json gives the pet no name. Add one: "%(key)s": "Mochi".') % {"key": key},
        field=key,
    )
    return ""
