"""The arenas, as players are told about them. The rules, which call one a `map`, say how each plays."""

import secrets
from dataclasses import dataclass


@dataclass(frozen=True)
class Arena:
    name: str
    title: str
    description: str


_IN_THE_RULES_ORDER = (
    Arena("ring", "Ring", "An open floor, with nothing in the way."),
    Arena("ruins", "Ruins", "Pillars stop shots, and daze a pet that is knocked into one."),
    Arena("crater", "Crater", "Pools of lava burn a pet that steps in. A dash leaps across."),
    Arena("rink", "Rink", "Pets slide on the ice, and bumpers fling them away."),
    Arena("sawmill", "Sawmill", "Saws circle on a track. A dash passes through them."),
)
ARENAS = {arena.name: arena for arena in _IN_THE_RULES_ORDER}
ARENA_CHOICES = [(arena.name, arena.title) for arena in ARENAS.values()]


def random_arena() -> str:
    return secrets.choice(list(ARENAS))
