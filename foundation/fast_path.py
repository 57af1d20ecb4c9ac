"""A short way between a websocket's TCP connection and the code that handles its frames.

An ASGI server spends several times longer on a small frame than the relay does: a general parser, a queue and a
task switch on the way in, and a trip round the event loop on the way out. The fast path reads and writes whole data
frames itself, and leaves the handshake, control frames and anything unusual to the server. Our servers offer it to the
application as `scope["extensions"][EXTENSION]`.
"""

import time
from collections.abc import Callable
from functools import lru_cache

from foundation.ratelimit import TokenBucket

EXTENSION = "codexarena.lane"

TEXT, BINARY = 0x81, 0x82  # the first byte of an unfragmented frame
CONTROL = (0x88, 0x89, 0x8A)
MASKED = 0x80
TWO_LENGTH_BYTES = 126
LONGEST_TAKEN = 4096
# What goes to the server escapes the application's limit on floods, so it has one here, in bytes.
SERVER_BYTES_A_SECOND = 8 * 1024
SERVER_BURST = 32 * 1024
LEAST_COST = 128


@lru_cache(maxsize=1)  # A snapshot goes to every socket of its room in turn.
def _with_header(frame: bytes | str) -> bytes:
    kind, payload = (BINARY, frame) if isinstance(frame, bytes) else (TEXT, frame.encode())
    size = len(payload)
    if size < TWO_LENGTH_BYTES:
        return bytes((kind, size)) + payload
    if size < 2**16:
        return bytes((kind, TWO_LENGTH_BYTES, size >> 8, size & 0xFF)) + payload
    return bytes((kind, TWO_LENGTH_BYTES + 1)) + size.to_bytes(8) + payload


class FastPath:
    def __init__(
        self, write: Callable[[bytes], None], server_reads: Callable[[bytes], None], abort: Callable[[], None]
    ) -> None:
        self._write = write
        self._server_reads = server_reads
        self._listener: Callable[[bytes | str], None] | None = None
        self._abort = abort
        self._bucket = TokenBucket(SERVER_BYTES_A_SECOND, SERVER_BURST, time.monotonic())
        self._partial = b""
        self._has_given_up = False

    def listen(self, listener: Callable[[bytes | str], None]) -> None:
        """From now on data frames go here. Earlier and unusual ones still come as ASGI messages."""
        self._listener = listener

    def send(self, frame: bytes | str) -> None:
        self._write(_with_header(frame))

    def feed(self, data: bytes) -> None:
        """Take every byte that arrives after the handshake."""
        data, at = self._partial + data, 0
        while not self._has_given_up and len(data) - at >= 4:
            kind, size, key_at = data[at], data[at + 1] ^ MASKED, at + 2
            if size == TWO_LENGTH_BYTES:
                size, key_at = data[at + 2] << 8 | data[at + 3], at + 4
            elif size > TWO_LENGTH_BYTES:  # huge, or not masked
                size = LONGEST_TAKEN + 1
            if size > LONGEST_TAKEN or not (kind in (BINARY, TEXT) or kind in CONTROL):
                self._has_given_up = True
                break
            end = key_at + 4 + size
            if end > len(data):
                break
            taken = self._deliver(kind, data[key_at : key_at + 4], data[key_at + 4 : end])
            if not taken and not self._pass_on(data[at:end]):
                return
            at = end
        self._partial = data[at:]
        if self._has_given_up:
            rest, self._partial = self._partial, b""
            self._pass_on(rest)

    def _pass_on(self, data: bytes) -> bool:
        if not self._bucket.spend(max(len(data), LEAST_COST), time.monotonic()):
            self._abort()
            return False
        self._server_reads(data)
        return True

    def _deliver(self, kind: int, key: bytes, masked: bytes) -> bool:
        if self._listener is None or kind in CONTROL:
            return False
        size = len(masked)
        payload = (int.from_bytes(masked) ^ int.from_bytes((key * (size // 4 + 1))[:size])).to_bytes(size)
        try:
            frame = payload if kind == BINARY else payload.decode()
        except UnicodeDecodeError:
            return False
        self._listener(frame)
        return True
