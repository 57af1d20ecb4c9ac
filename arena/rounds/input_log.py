"""A round's log, format 1: four bytes an entry, in tick order.

An entry says that from this tick on, this slot holds these input bits. A disconnect is an entry that holds
nothing; a removal, or a seat given up, is one that holds a forfeit. Which byte that is depends on the round's
version of the rules, because version 2 made bit 128 a button.
"""

import struct

ENTRY = struct.Struct("<HBB")
RELEASED = 0
TOP_BIT = 128
EVERY_BIT = 255
DIRECTIONS = 15


def forfeit_byte(rules: int) -> int:
    return TOP_BIT if rules == 1 else EVERY_BIT


def is_forfeit(bits: int, rules: int) -> bool:
    return bits & forfeit_byte(rules) == forfeit_byte(rules)


def from_client(bits: int, rules: int) -> int:
    """The nearest input that is not a forfeit. All four directions at once cancel out, so they can go."""
    if not is_forfeit(bits, rules):
        return bits
    return bits & ~(TOP_BIT if rules == 1 else DIRECTIONS)


def entry(tick: int, slot: int, bits: int) -> bytes:
    return ENTRY.pack(tick, slot, bits)


def forfeit(tick: int, slot: int, rules: int) -> bytes:
    return entry(tick, slot, forfeit_byte(rules))


def entries(log: bytes | memoryview) -> list[tuple[int, int, int]]:
    return list(ENTRY.iter_unpack(log))


def forfeits(log: bytes | memoryview, rules: int) -> list[tuple[int, int]]:
    """The tick and the slot of each."""
    return [(tick, slot) for tick, slot, bits in entries(log) if is_forfeit(bits, rules)]


def forfeited_slots(log: bytes | memoryview, rules: int) -> set[int]:
    return {slot for _, slot in forfeits(log, rules)}


def with_forfeit(log: bytes | memoryview, tick: int, slot: int, rules: int) -> bytes:
    """The same log, but this slot forfeits at this tick."""
    at = ENTRY.size * sum(earlier <= tick for earlier, _, _ in entries(log))
    return bytes(log[:at]) + forfeit(tick, slot, rules) + bytes(log[at:])
