"""The arenas, as players are told about them. The rules, which call one a `map`, say how each plays."""

import secrets
from dataclasses import dataclass

from django.utils.functional import Promise, lazy
from django.utils.translation import pgettext_lazy

from foundation.translation import gettext

# The `brain` command reads the descriptions without starting Django.
gettext_lazy = lazy(gettext, str)


@dataclass(frozen=True)
class Arena:
    name: str
    title: str | Promise
    description: str | Promise


_IN_THE_RULES_ORDER = (
    Arena("ring", pgettext_lazy("arena", "Ring"), gettext_lazy("An open floor, with nothing in the way.")),
    Arena(
        "ruins",
        pgettext_lazy("arena", "Ruins"),
        gettext_lazy("Pillars stop shots, and daze a pet that is knocked into one."),
    ),
    Arena(
        "crater",
        pgettext_lazy("arena", "Crater"),
        gettext_lazy("Pools of lava burn a pet that steps in. A dash leaps across."),
    ),
    Arena(
        "rink",
        pgettext_lazy("arena", "Rink"),
        gettext_lazy("Pets slide on the ice, and bumpers fling them away."),
    ),
    Arena(
        "sawmill",
        pgettext_lazy("arena", "Sawmill"),
        gettext_lazy("Saws circle on a track. A dash passes through them."),
    ),
)
ARENAS = {arena.name: arena for arena in _IN_THE_RULES_ORDER}
ARENA_CHOICES = [(arena.name, arena.title) for arena in ARENAS.values()]


def random_arena() -> str:
    return secrets.choice(list(ARENAS))
