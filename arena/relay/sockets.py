"""One browser's websocket: its ping, what it may send, and how far behind it may fall."""

import asyncio
import json
import secrets
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum
from statistics import median

from autobahn.exception import Disconnected

from accounts.auth.sign_ins import SignIn
from foundation.asgi import Message, Send
from foundation.fast_path import FastPath
from foundation.ratelimit import TokenBucket

LONGEST_QUEUE = 1024
SAMPLES = 7
# A host sends 20 snapshots a second, and up to 34 inputs.
FRAMES_A_SECOND = 60
BURST = 150
# A command reaches the database, so it counts for many frames.
COMMAND_COST = 10
# Clients report what they have received every second or so. This is two seconds of snapshots.
MOST_UNREAD = 40


class SocketWriter:
    """Writes straight to the server's fast path if it offers one, and otherwise through a queue of ASGI messages."""

    def __init__(self, send: Send, fast_path: FastPath | None) -> None:
        self.send: Callable[[bytes | str], None] = fast_path.send if fast_path else self._queue_frame
        self._send = send
        self._queue: deque[Message] = deque()
        self._has_overflowed = False
        self._task: asyncio.Task[None] | None = None

    def _queue_frame(self, frame: bytes | str) -> None:
        self._put({"type": "websocket.send", "bytes" if isinstance(frame, bytes) else "text": frame})

    def close(self, code: int) -> None:
        self._put({"type": "websocket.close", "code": code})

    def _put(self, message: Message) -> None:
        if self._has_overflowed:
            return
        if (
            len(self._queue) >= LONGEST_QUEUE
        ):  # Its reader has stopped, and starts afresh if it ever comes back.
            self._queue.clear()
            self._has_overflowed, message = True, {"type": "websocket.close", "code": Close.RECONNECT.value}
        self._queue.append(message)
        if self._task is None:
            self._task = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        # Servers raise these for a socket that has just closed, which its reader is about to hear of.
        with suppress(OSError, RuntimeError, Disconnected):
            while self._queue:
                await self._send(self._queue.popleft())
            self._task = None


class RoundTrip:
    """Each probe carries a random number, so that no client can answer one before it arrives."""

    def __init__(self) -> None:
        self._unanswered: deque[tuple[int, float]] = deque(maxlen=SAMPLES)
        self._samples: deque[float] = deque(maxlen=SAMPLES)

    def probe(self, now: float) -> int:
        number = secrets.randbits(32)
        self._unanswered.append((number, now))
        return number

    def answer(self, number: int, now: float) -> float | None:
        """The ping in seconds, or None if that number was not asked for."""
        probe = next((each for each in self._unanswered if each[0] == number), None)
        if probe is None:
            return None
        self._unanswered.remove(probe)
        self._samples.append(now - probe[1])
        return median(self._samples)


class Close(IntEnum):
    RECONNECT = 4000
    REFUSED = 4001
    REPLACED = 4002
    TOO_LARGE = 4009
    FLOOD = 4029


class ClientSocket:
    def __init__(self, writer: SocketWriter, player_id: int | None) -> None:
        self.id = secrets.token_hex(12)
        self.player_id = player_id
        self.sign_in: SignIn | None = None
        self.round_trip = RoundTrip()
        self.slot: int | None = None
        """Its fighter's slot in the running round, if it has one."""
        self.closed = False
        self._writer = writer
        self._unread = 0
        self._read = 0
        self._bucket = TokenBucket(FRAMES_A_SECOND, BURST, time.monotonic())

    def send(self, frame: bytes | str) -> None:
        if not self.closed:
            self._writer.send(frame)

    def send_snapshot(self, frame: bytes) -> None:
        """Each snapshot is complete, so a reader that is behind loses nothing by missing some."""
        if self._unread < MOST_UNREAD and not self.closed:
            self._unread += 1
            self._writer.send(frame)

    def has_read(self, snapshots: int) -> None:
        self._unread = max(0, self._unread - (snapshots - self._read) % 2**16)
        self._read = snapshots

    def refuse(self, message: str) -> None:
        self.send(json.dumps({"type": "refusal", "message": message}))

    def close(self, code: Close, message: str) -> None:
        if not self.closed:
            self.send(json.dumps({"type": "closing", "message": message}))
            self.closed = True
            self._writer.close(code.value)

    def sign_out(self) -> None:
        """The page reconnects, with whatever session its browser has by now."""
        self.close(Close.RECONNECT, "You were signed out.")

    def spend(self, cost: int, now: float) -> bool:
        """Count incoming frames, and close the socket if they come as a flood."""
        if not self._bucket.spend(cost, now):
            self.close(Close.FLOOD, f"Too many messages: the limit is {FRAMES_A_SECOND} a second.")
        return not self.closed
