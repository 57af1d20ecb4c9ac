"""Battle stats: a pure function of a pet's id, name and popularity."""

import math
from dataclasses import astuple, dataclass

LOWEST, HIGHEST = 1, 99


@dataclass(frozen=True)
class Stats:
    power: int
    speed: int
    defense: int
    stamina: int

    @property
    def overall(self) -> int:
        return _round_half_up(sum(astuple(self)) / 4)

    def boosted(self, boost: int) -> "Stats":
        return Stats(*(min(value + boost, HIGHEST) for value in astuple(self)))


def compute_stats(pet_id: str, name: str, *, likes: int, downloads: int, views: int) -> Stats:
    def jitter(letter: str) -> float:
        return (_hash01(pet_id + letter) - 0.5) * 20

    return Stats(
        power=_clamp(20 + _curve(likes, 8) * 75 + jitter("p")),
        speed=_clamp(25 + (1 - min(len(name), 24) / 24) * 60 + _hash01(pet_id) * 20 + jitter("s")),
        defense=_clamp(20 + _curve(downloads, 6) * 70 + jitter("d")),
        stamina=_clamp(20 + _curve(views, 40) * 75 + jitter("e")),
    )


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


def _clamp(value: float) -> int:
    return max(LOWEST, min(HIGHEST, _round_half_up(value)))
