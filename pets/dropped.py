"""What a browser must know to fight with a pet that it read by itself, and that the site has never seen."""

from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser

from pets import luck
from pets.format import limits
from pets.format.animations import ANIMATIONS, CELL_HEIGHT, CELL_WIDTH, COLUMNS, ROWS_BY_VERSION
from pets.format.derived import BATTLE_CELL
from pets.moves import DEALT_MOVES


def format_facts() -> dict[str, Any]:
    """The `Format` of static/arena/practice/dropped/types.js."""
    return {
        "cell": [CELL_WIDTH, CELL_HEIGHT],
        "battleCell": BATTLE_CELL,
        "columns": COLUMNS,
        "rows": list(ROWS_BY_VERSION.values()),
        "frames": [animation.frames for animation in ANIMATIONS],
        "minVisiblePixels": limits.MIN_VISIBLE_PIXELS,
        "maxMegapixels": limits.MAX_SHEET_MEGAPIXELS,
        "maxName": limits.MAX_NAME,
        "maxBytes": {
            "archive": limits.MAX_ZIP_BYTES,
            "manifest": limits.MAX_MANIFEST_BYTES,
            "sheet": limits.MAX_SHEET_BYTES,
        },
    }


def new_pet_facts(user: AbstractBaseUser | AnonymousUser) -> dict[str, Any]:
    """An account's pets share its luck. A visitor has none yet, so the pet's id takes its place."""
    return {
        "luckSeed": luck.seed_for(user) if isinstance(user, AbstractBaseUser) else "",
        "moves": [{"name": move.name, "title": move.title, "effect": move.effect} for move in DEALT_MOVES],
    }
