"""A trial's three stars, stored as the bits of one number."""

from collections.abc import Iterable

STARS = 3


def as_bits(flags: Iterable[bool]) -> int:
    return sum(1 << star for star, is_earned in enumerate(flags) if is_earned)


def as_flags(bits: int) -> list[bool]:
    return [bool(bits >> star & 1) for star in range(STARS)]
