from typing import Any

from django import template

from pets.format.animations import ANIMATIONS, COLUMNS, IDLE
from pets.models import Pet
from pets.stats import STAT_LABELS, Stats

register = template.Library()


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


@register.inclusion_tag("pets/_stat_bars.html")
def stat_bars(stats: Stats, base: Stats | None = None) -> dict[str, Any]:
    """Four labelled bars. Given the `base` stats, each also shows its boost."""
    return {
        "bars": [
            {
                "name": name,
                "label": label,
                "value": getattr(stats, name),
                "base": getattr(base or stats, name),
                "boost": getattr(stats, name) - getattr(base or stats, name),
            }
            for name, label in STAT_LABELS.items()
        ]
    }
