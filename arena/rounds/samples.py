"""What hosts showed the players at random ticks. It is kept until the referee has compared it with the replay."""

import hashlib
import struct
from collections.abc import Mapping

# tick, the host's slot, its protocol, the size of the state, its digest
SAMPLE = struct.Struct("<HBBH8s")


def sample(tick: int, slot: int, protocol: int, state: bytes) -> bytes:
    return SAMPLE.pack(tick, slot, protocol, len(state), _digest(state))


def ticks_of(samples: bytes | memoryview) -> list[int]:
    return [tick for tick, *_ in SAMPLE.iter_unpack(samples)]


def liars(samples: bytes | memoryview, true_states: Mapping[int, bytes]) -> set[int]:
    """The slots that, as host, showed a state other than the replay's."""
    return {
        slot
        for tick, slot, protocol, size, digest in SAMPLE.iter_unpack(samples)
        # Protocol 1 let a program put anything there. No browser draws a state of the wrong size.
        if digest != _digest(true_states[tick]) and (protocol > 1 or size == len(true_states[tick]))
    }


def _digest(state: bytes) -> bytes:
    return hashlib.blake2b(state, digest_size=8).digest()
