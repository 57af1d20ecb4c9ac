"""The binary frames, little-endian. static/arena/net/frames.js is the other end."""

import struct
from collections.abc import Mapping
from typing import NamedTuple

from arena.engine import MAX_FIGHTERS

PROTOCOL = 2
INPUT, SNAPSHOT, PING, PROBE = 1, 2, 3, 4
# Only between processes. The rest is the JSON of an emote or of a line of chat.
PEER_TALK = 5
LARGEST_FRAME = 2048
EPOCHS = 2**16

# kind, epoch, the sender's number for it, bits. On its way to the host it gains the sender's slot.
INPUT_FRAME = struct.Struct("<BHBB")
STAMPED_INPUT = struct.Struct("<BHBBB")
# kind, epoch, tick, whether the round is over, how many APPLIED follow. After those comes the rules' state.
SNAPSHOT_HEAD = struct.Struct("<BHHBB")
# tick, slot, the sender's number, bits
APPLIED = struct.Struct("<HBBB")
# kind, snapshots received so far, the sender's clock. It is sent back unchanged.
PING_FRAME = struct.Struct("<BHI")
# kind, a random number. The client sends this much back. PROBE_PINGS follow it, in ms: by slot, and then by seat.
PROBE_HEAD = struct.Struct("<BI")
PROBE_PINGS = struct.Struct(f"<{2 * MAX_FIGHTERS}H")
NO_PING = 0xFFFF
# Between web processes only: kind PROBE, a player, their ping in seconds
PEER_PING = struct.Struct("<BQf")


class Malformed(Exception):
    """The message completes "Ignored a frame: …"."""


class Report(NamedTuple):
    epoch: int
    tick: int
    over: bool
    applied: list[tuple[int, int, int, int]]


def read_report(frame: bytes) -> Report:
    """The part of a snapshot that is meant for the referee. The state after it is not read here."""
    if len(frame) < SNAPSHOT_HEAD.size:
        raise Malformed(f"a snapshot starts with {SNAPSHOT_HEAD.size} bytes, and this has {len(frame)}")
    _, epoch, tick, over, count = SNAPSHOT_HEAD.unpack_from(frame)
    end = SNAPSHOT_HEAD.size + count * APPLIED.size
    if len(frame) < end:
        raise Malformed(f"the snapshot is too short for the {count} inputs that it announces")
    return Report(epoch, tick, bool(over), list(APPLIED.iter_unpack(frame[SNAPSHOT_HEAD.size : end])))


def read_state(frame: bytes, report: Report) -> bytes:
    return frame[SNAPSHOT_HEAD.size + len(report.applied) * APPLIED.size :]


def write_probe(
    number: int, pings: Mapping[int, float], slots: Mapping[int, int], seats: Mapping[int, int]
) -> bytes:
    """Each mapping is by player, and the pings are in seconds."""
    table = [NO_PING] * (2 * MAX_FIGHTERS)
    for player, seconds in pings.items():
        ms = min(round(seconds * 1000), NO_PING - 1)
        if player in slots:
            table[slots[player]] = ms
        if player in seats:
            table[MAX_FIGHTERS + seats[player]] = ms
    return PROBE_HEAD.pack(PROBE, number) + PROBE_PINGS.pack(*table)


def read(layout: struct.Struct, frame: bytes) -> tuple[int, ...]:
    if len(frame) != layout.size:
        raise Malformed(f"a frame of kind {frame[0]} has {layout.size} bytes, not {len(frame)}")
    return layout.unpack(frame)
