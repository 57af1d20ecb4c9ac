"""Writing to a websocket without waiting for it, so that one slow reader never holds up a room."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Protocol

from autobahn.exception import Disconnected

Send = Callable[[dict[str, Any]], Awaitable[None]]

LONGEST_QUEUE = 1024


class Wire(Protocol):
    def send(self, frame: bytes | str) -> None: ...

    def close(self, code: int) -> None: ...


class QueuedWire:
    """Works under any ASGI server."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._queue: deque[dict[str, Any]] = deque(maxlen=LONGEST_QUEUE)
        self._writer: asyncio.Task[None] | None = None

    def send(self, frame: bytes | str) -> None:
        self._put({"type": "websocket.send", "bytes" if isinstance(frame, bytes) else "text": frame})

    def close(self, code: int) -> None:
        self._put({"type": "websocket.close", "code": code})

    def _put(self, message: dict[str, Any]) -> None:
        self._queue.append(message)
        if self._writer is None:
            self._writer = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        # Servers raise these for a socket that has just closed, which its reader is about to hear of.
        with suppress(OSError, RuntimeError, Disconnected):
            while self._queue:
                await self._send(self._queue.popleft())
            self._writer = None
