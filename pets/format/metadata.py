"""The words that are stored about a pet, and the rules for each field."""

from dataclasses import dataclass

from foundation.translation import gettext as _
from pets.format import limits
from pets.format.findings import Findings, quoted
from pets.format.licences import find_licence
from pets.format.text import clean_text, distinct_tags, find_markup, find_url, scrub_tags, scrub_text, slugify
from pets.format.wording import grouped


@dataclass(frozen=True)
class Metadata:
    """Clean text. `license` is an id from `LICENCES`, or else whatever was stated, which cannot be published."""

    id: str
    name: str
    description: str = ""
    kind: str = ""
    author: str = ""
    tags: tuple[str, ...] = ()
    license: str = ""
    attribution: str = ""


@dataclass(frozen=True)
class Credits:
    """What a form or a command line says beside the manifest. An empty field says nothing."""

    license: str = ""
    author: str = ""
    attribution: str = ""


def check_text(value: object, field: str, limit: int, findings: Findings) -> str:
    if value is None:
        return ""
    if isinstance(value, int) and not isinstance(value, bool):
        value = str(value)
    if not isinstance(value, str):
        findings.error(
            "field-type",
            _('"%(field)s" is %(value)s; it must be text in double quotes.')
            % {"field": field, "value": quoted(value)},
            field=field,
        )
        return ""
    text = clean_text(value)
    if markup := find_markup(text):
        findings.error(
            "text-html",
            _('"%(field)s" contains HTML (%(markup)s); it must be plain text. Remove the markup.')
            % {"field": field, "markup": quoted(markup)},
            field=field,
        )
    if url := find_url(text):
        findings.error(
            "text-url",
            _('"%(field)s" contains a URL (%(url)s); it must be plain text. Remove the link.')
            % {"field": field, "url": quoted(url)},
            field=field,
        )
    if len(text) > limit:
        findings.error(
            "text-too-long",
            _('"%(field)s" has %(count)s characters (%(text)s); the limit is %(limit)s. Shorten it.')
            % {"field": field, "count": grouped(len(text)), "text": quoted(text, 24), "limit": limit},
            field=field,
        )
    return text


def check_tags(value: object, findings: Findings) -> tuple[str, ...]:
    if value is None:
        return ()
    if isinstance(value, str):
        value = value.split(",")
    if not isinstance(value, list):
        findings.error(
            "field-type",
            _('"tags" is %(value)s; it must be a list such as ["cat", "pixel"].') % {"value": quoted(value)},
            field="tags",
        )
        return ()
    lowered = [tag.lower() if isinstance(tag, str) else tag for tag in value]
    examined = lowered[: limits.MAX_TAGS * 4]
    tags = distinct_tags(check_text(tag, "tags", limits.MAX_TAG, findings) for tag in examined)
    if len(tags) > limits.MAX_TAGS or len(value) > len(examined):
        findings.error(
            "too-many-tags",
            _('"tags" has %(count)s tags; the limit is %(limit)s. Remove some.')
            % {"count": grouped(len(value)), "limit": limits.MAX_TAGS},
            field="tags",
        )
    return tags


def read_licence(value: object) -> str:
    text = clean_text(value) if isinstance(value, str) else "" if value is None else quoted(value)
    licence = find_licence(text)
    return licence.id if licence else text[: limits.MAX_LICENCE]


def scrub_metadata(
    *,
    pet_id: str,
    name: object,
    description: object = "",
    kind: object = "",
    author: object = "",
    tags: object = (),
    licence: object = "",
    attribution: object = "",
) -> Metadata:
    """Make the best of a feed's values, of any type. It never fails; an unknown licence becomes ""."""
    known = find_licence(licence) if isinstance(licence, str) else None
    slug = slugify(pet_id)
    return Metadata(
        id=slug,
        name=scrub_text(name, limits.MAX_NAME) or slug,
        description=scrub_text(description, limits.MAX_DESCRIPTION),
        kind=scrub_text(kind.lower() if isinstance(kind, str) else "", limits.MAX_KIND),
        author=scrub_text(author, limits.MAX_AUTHOR),
        tags=scrub_tags(tags),
        license=known.id if known else "",
        attribution=scrub_text(attribution, limits.MAX_ATTRIBUTION),
    )
