"""Battle stats: a pure function of a pet's id, name and popularity."""

import math
from dataclasses import dataclass

from foundation.translation import gettext, gettext_noop

LOWEST, HIGHEST = 1, 99
STAT_LABELS = {
    "power": gettext_noop("PWR"),
    "speed": gettext_noop("SPD"),
    "defense": gettext_noop("DEF"),
    "stamina": gettext_noop("STA"),
}
STAT_NAMES = (gettext_noop("power"), gettext_noop("speed"), gettext_noop("defense"), gettext_noop("stamina"))
SLOWEST_NAME_LENGTH = 24


@dataclass(frozen=True)
class Stats:
    power: int
    speed: int
    defense: int
    stamina: int

    @property
    def overall(self) -> int:
        return _round_half_up((self.power + self.speed + self.defense + self.stamina) / 4)

    def boosted(self, boost: int) -> "Stats":
        return Stats(*(min(getattr(self, name) + boost, HIGHEST) for name in STAT_NAMES))


@dataclass(frozen=True)
class Working:
    """How one stat came about: `base`, plus what `count` of `unit` earned out of `most`, plus luck.

    The id, or a submission's seed, fixes the luck. It has two parts, of which only speed uses `salt`.
    """

    name: str
    base: int
    count: int
    unit: str
    share: float
    most: int
    jitter: float
    salt: float = 0.0

    @property
    def label(self) -> str:
        return gettext(STAT_LABELS[self.name])

    @property
    def title(self) -> str:
        return gettext(self.name)

    @property
    def earned(self) -> float:
        return self.share * self.most

    @property
    def luck(self) -> float:
        return self.salt + self.jitter

    @property
    def total(self) -> float:
        return self.base + self.earned + self.salt + self.jitter

    @property
    def value(self) -> int:
        return max(LOWEST, min(HIGHEST, _round_half_up(self.total)))


EVEN_STATS = Stats(50, 50, 50, 50)


def explain_stats(pet_id: str, name: str, *, likes: int, downloads: int, views: int) -> tuple[Working, ...]:
    def jitter(letter: str) -> float:
        return (_hash01(pet_id + letter) - 0.5) * 20

    shortness = 1 - min(len(name), SLOWEST_NAME_LENGTH) / SLOWEST_NAME_LENGTH
    return (
        Working("power", 20, likes, "like", _curve(likes, 8), 75, jitter("p")),
        Working("speed", 25, len(name), "character", shortness, 60, jitter("s"), _hash01(pet_id) * 20),
        Working("defense", 20, downloads, "download", _curve(downloads, 6), 70, jitter("d")),
        Working("stamina", 20, views, "view", _curve(views, 40), 75, jitter("e")),
    )


def compute_stats(pet_id: str, name: str, *, likes: int, downloads: int, views: int) -> Stats:
    workings = explain_stats(pet_id, name, likes=likes, downloads=downloads, views=views)
    return Stats(**{working.name: working.value for working in workings})


def _hash01(text: str) -> float:
    """32-bit FNV-1a, scaled to [0, 1)."""
    value = 0x811C9DC5
    for byte in text.encode():
        value = (value ^ byte) * 0x01000193 % 2**32
    return value / 2**32


def _curve(count: int, halfway: int) -> float:
    return 1 - 1 / (1 + count / halfway)


def _round_half_up(value: float) -> int:
    return math.floor(value + 0.5)
