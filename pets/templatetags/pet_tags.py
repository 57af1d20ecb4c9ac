from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from django import template
from django.conf import settings
from django.db.models.fields.files import FieldFile
from django.template.loader import render_to_string
from django.utils.formats import get_format
from django.utils.translation import get_language, gettext

from community.models import site_settings
from pets.dropped import format_facts
from pets.format.animations import ANIMATIONS, COLUMNS, IDLE
from pets.models import Pet
from pets.stats import STAT_LABELS, Stats

register = template.Library()
register.simple_tag(format_facts)

CARD_FIELDS = ("slug", "name", "strip", "battle_sheet", "likes", "overall", "move", *STAT_LABELS)


@register.inclusion_tag("pets/_sprite.html")
def sprite(pet: Pet | str, state: str = "", label: str = "", rows: int = len(ANIMATIONS)) -> dict[str, Any]:
    """An animated pet, as wide as the CSS variable `--size`.

    `{% sprite pet %}` idles from the small strip, for grids. With a state it plays that row of the battle sheet.
    In place of a pet it takes the URL of any sheet with `rows` rows. Without a label it is decorative.
    """
    if isinstance(pet, Pet) and not state:
        return {"url": pet.strip_url, "state": IDLE.name, "label": label, "columns": IDLE.frames, "rows": 1}
    url = pet.battle_sheet_url if isinstance(pet, Pet) else pet
    return {"url": url, "state": state or IDLE.name, "label": label, "columns": COLUMNS, "rows": rows}


@register.simple_tag
def idle_sprite(pet: Pet) -> str:
    """`{% sprite pet %}`, remembered for each strip. A board has fifty."""
    return _idle_sprite(pet.strip.name)


@lru_cache(maxsize=4096)
def _idle_sprite(strip: str) -> str:
    return render_to_string("pets/_sprite.html", sprite(Pet(strip=strip)))


@register.inclusion_tag("pets/_stat_bars.html")
def stat_bars(stats: Stats, base: Stats | None = None) -> dict[str, Any]:
    """Four labelled bars. Given the `base` stats, each also shows its boost."""

    def bar(name: str) -> tuple[str, ...]:
        value, plain = getattr(stats, name), getattr(base or stats, name)
        return gettext(name), gettext(STAT_LABELS[name]), str(value), str(plain), str(value - plain or "")

    # Tuples of strings: a grid has hundreds of bars, and a template is slow to look up keys and format numbers.
    return {"bars": [bar(name) for name in STAT_LABELS]}


@register.simple_tag
def pet_card(pet: Pet) -> str:
    """pets/_card.html, remembered by its language and all that it shows, so that it can never be stale."""
    values = (getattr(pet, name) for name in CARD_FIELDS)
    return _card(get_language(), *(value.name if isinstance(value, FieldFile) else value for value in values))


@lru_cache(maxsize=1024)
def _card(language: str, *values: object) -> str:
    return render_to_string("pets/_card.html", {"pet": Pet(**dict(zip(CARD_FIELDS, values, strict=True)))})


@register.filter
def signed(number: float) -> str:
    """Such as +37.5, with the language's decimal mark."""
    return f"{number:+.1f}".replace(".", get_format("DECIMAL_SEPARATOR"))


@register.simple_tag
def preview_query(version: object = "", guest_pass: str = "") -> str:
    """For a link preview's address. A chat app that names no language would get the picture in the site's."""
    is_english = get_language() == site_settings().language == settings.LANGUAGE_CODE
    parts = {"v": version, "pass": guest_pass, "lang": "" if is_english else get_language()}
    query = urlencode({name: value for name, value in parts.items() if value not in ("", None)})
    return query and f"?{query}"
