"""A round's log, format 1: four bytes an entry, in tick order.

An entry says that from this tick on, this slot holds these input bits. A disconnect is an entry that holds
nothing; a removal, or a seat given up, is one that holds FORFEIT.
"""

import struct

ENTRY = struct.Struct("<HBB")
RELEASED = 0
FORFEIT = 128


def entry(tick: int, slot: int, bits: int) -> bytes:
    return ENTRY.pack(tick, slot, bits)


def entries(log: bytes | memoryview) -> list[tuple[int, int, int]]:
    return list(ENTRY.iter_unpack(log))


def forfeited_slots(log: bytes | memoryview) -> set[int]:
    return {slot for _, slot, bits in entries(log) if bits & FORFEIT}


def with_forfeit(log: bytes | memoryview, tick: int, slot: int) -> bytes:
    """The same log, but this slot forfeits at this tick."""
    at = ENTRY.size * sum(earlier <= tick for earlier, _, _ in entries(log))
    return bytes(log[:at]) + entry(tick, slot, FORFEIT) + bytes(log[at:])
