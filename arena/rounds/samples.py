"""What hosts showed the players at random ticks. It is kept until the referee has compared it with the replay."""

import hashlib
import struct
from collections.abc import Mapping

# tick, the host's slot, a digest of the state
SAMPLE = struct.Struct("<HB8s")


def sample(tick: int, slot: int, state: bytes) -> bytes:
    return SAMPLE.pack(tick, slot, _digest(state))


def ticks_of(samples: bytes | memoryview) -> list[int]:
    return [tick for tick, *_ in SAMPLE.iter_unpack(samples)]


def liars(samples: bytes | memoryview, true_states: Mapping[int, bytes]) -> set[int]:
    """The slots that, as host, showed a state other than the replay's."""
    return {
        slot for tick, slot, digest in SAMPLE.iter_unpack(samples) if digest != _digest(true_states[tick])
    }


def _digest(state: bytes) -> bytes:
    return hashlib.blake2b(state, digest_size=8).digest()
