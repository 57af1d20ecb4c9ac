"""One browser's websocket: its ping, what it may send, and how far behind it may fall."""

import asyncio
import json
import secrets
import time
import types
from collections import deque
from collections.abc import Awaitable, Coroutine, Generator
from contextlib import suppress
from enum import IntEnum
from statistics import median
from typing import Any

from django.utils import translation
from django.utils.functional import Promise
from django.utils.text import format_lazy
from django.utils.translation import get_language, gettext_lazy

from accounts.auth.sign_ins import SignIn
from foundation.asgi import Message, Send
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
FLOODED = format_lazy(gettext_lazy("Too many messages: the limit is {most} a second."), most=FRAMES_A_SECOND)


class SocketWriter:
    """Sends without waiting, so that no socket can hold up another."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._queue: deque[Message] = deque()
        self._has_overflowed = False
        self._task: asyncio.Task[None] | None = None

    def send(self, frame: bytes | str) -> None:
        self.put({"type": "websocket.send", "bytes" if isinstance(frame, bytes) else "text": frame})

    def close(self, code: int) -> None:
        self.put({"type": "websocket.close", "code": code})

    def put(self, message: Message) -> None:
        if self._task is None:
            # Sending hardly ever has to wait, and costs less than a task does. So it is tried without one.
            sending: Any = self._send(message)
            try:
                awaited = sending.send(None)
            except (
                Exception
            ):  # It is done, or it is each server's own error for a socket that has just closed.
                return
            self._task = asyncio.create_task(self._drain(_resumed(sending, awaited)))
        elif len(self._queue) < LONGEST_QUEUE and not self._has_overflowed:
            self._queue.append(message)
        else:  # Its reader has stopped, and starts afresh if it ever comes back.
            self._has_overflowed = True
            self._queue = deque([{"type": "websocket.close", "code": Close.RECONNECT.value}])

    async def _drain(self, sending: Awaitable[None]) -> None:
        with suppress(Exception):
            await sending
            while self._queue:
                await self._send(self._queue.popleft())
            self._task = None


@types.coroutine
def _resumed(started: Coroutine[Any, Any, None], awaited: object) -> Generator[Any, None, None]:
    """From Python 3.12, `asyncio.Task(eager_start=True)` does this."""
    yield awaited
    yield from started.__await__()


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
        self.language = get_language() or ""
        """That of the task which made it. Other tasks write to it too, so what they pass it must be lazy."""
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

    def send_snapshot(self, message: Message) -> None:
        """Each snapshot is complete, so a reader that is behind loses nothing by missing some."""
        if self._unread < MOST_UNREAD and not self.closed:
            self._unread += 1
            self._writer.put(message)

    def has_read(self, snapshots: int) -> None:
        self._unread = max(0, self._unread - (snapshots - self._read) % 2**16)
        self._read = snapshots

    def refuse(self, message: str | Promise) -> None:
        self._say("refusal", message)

    def close(self, code: Close, message: str | Promise) -> None:
        if not self.closed:
            self._say("closing", message)
            self.closed = True
            self._writer.close(code.value)

    def sign_out(self) -> None:
        """The page reconnects, with whatever session its browser has by now."""
        self.close(Close.RECONNECT, gettext_lazy("You were signed out."))

    def spend(self, cost: int, now: float) -> bool:
        """Count incoming frames, and close the socket if they come as a flood."""
        if not self._bucket.spend(cost, now):
            self.close(Close.FLOOD, FLOODED)
        return not self.closed

    def _say(self, kind: str, message: str | Promise) -> None:
        with translation.override(self.language):
            self.send(json.dumps({"type": kind, "message": str(message)}))
