"""Draws a day's challenge from its date alone. This needs no Django."""

import hashlib
from collections.abc import Sequence
from datetime import date
from typing import TypeVar

from arena.arenas import ARENAS
from foundation.translation import gettext_noop
from solo.trials import Json

Option = TypeVar("Option")

FORMAT = 1
PETS = (
    "batch",
    "burndown",
    "eventually-consistent",
    "lotl-tabs",
    "multithread",
    "ping",
    "quacktrace",
    "ram",
    "side-effect",
    "spike",
    "sporadic",
    "sudo",
    "tail-call",
    "toast-notification",
)
TWISTS = ("famine", "feathers", "glass", "hammers", "haste", "meteors", "overcharge", "squeeze")
HELPER: Json = {"level": 1, "health": 15, "might": 50}
BOSS: Json = {"level": 1, "giant": True, "health": 115, "might": 100, "weight": 180, "pace": 85}
# From Monday. Each cast member gets a pet on the day. A title is stored in English, and translated when shown.
FIGHTS: tuple[Json, ...] = (
    {"title": gettext_noop("Duel"), "cast": [{"level": 2, "health": 90, "might": 85}]},
    {"title": gettext_noop("Two on one"), "cast": [{"level": 1, "health": 55, "might": 85}] * 2},
    {
        "title": gettext_noop("Brawl"),
        "cast": [{"level": 2, "health": 55, "might": 70}] * 3,
        "free_for_all": True,
    },
    {
        "title": gettext_noop("Waves"),
        "cast": [{"level": 2, "health": 30, "might": 75, "wave": n} for n in (0, 1, 2, 2)],
    },
    {
        "title": gettext_noop("Doubles"),
        "cast": [{"level": 2, "ally": True, "revivable": True}, *[{"level": 2, "health": 85}] * 2],
    },
    {
        "title": gettext_noop("Melee"),
        "cast": [{"level": 1, "health": 45, "might": 110}] * 5,
        "free_for_all": True,
    },
    {
        "title": gettext_noop("Giant"),
        "cast": [
            BOSS | {"vital": True, "phases": [{"below": 50, "bot": 2, "recharge": 8}]},
            HELPER | {"wave": 1},
        ],
    },
)
FEATS = (
    {"measure": "blocks", "least": 2},
    {"measure": "counters", "least": 2},
    {"measure": "moveHits", "least": 1},
)
FINISHES = ({"measure": "health", "least": 40}, {"measure": "seconds", "most": 45})


def draw(day: date) -> Json:
    """The challenge as it is stored: a trial, with a title, a seed and the pet that is lent."""

    def roll(what: str, *, of: object = day) -> int:
        return int.from_bytes(hashlib.sha256(f"daily {of} {what}".encode()).digest()[:4])

    def pick(what: str, options: Sequence[Option]) -> Option:
        return options[roll(what) % len(options)]

    # The twists are dealt like cards, so that each comes once in eight days.
    deal, card = divmod(day.toordinal(), len(TWISTS))
    twist = sorted(TWISTS, key=lambda name: roll(name, of=deal))[card]
    lent, *others = sorted(PETS, key=roll)
    fight = FIGHTS[day.weekday()]
    return fight | {
        "format": FORMAT,
        "seed": roll("seed"),
        "lent": lent,
        # Meteors are the plain ring's hazard.
        "arena": "ring" if twist == "meteors" else pick("arena", list(ARENAS)),
        "twists": [twist],
        "cast": [member | {"pet": pet} for member, pet in zip(fight["cast"], others, strict=False)],
        "goals": [pick("feat", FEATS), pick("finish", FINISHES)],
    }
