"""Writing to a websocket without waiting for it, so that one slow reader never holds up a room."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from autobahn.exception import Disconnected

from foundation.asgi import Message, Send
from foundation.fast_path import FastPath

LONGEST_QUEUE = 1024


class SocketWriter:
    """Writes straight to the server's fast path if it offers one, and otherwise through a queue of ASGI messages."""

    def __init__(self, send: Send, fast_path: FastPath | None) -> None:
        self.send: Callable[[bytes | str], None] = fast_path.send if fast_path else self._queue_frame
        self._send = send
        self._queue: deque[Message] = deque(maxlen=LONGEST_QUEUE)
        self._task: asyncio.Task[None] | None = None

    def _queue_frame(self, frame: bytes | str) -> None:
        self._put({"type": "websocket.send", "bytes" if isinstance(frame, bytes) else "text": frame})

    def close(self, code: int) -> None:
        self._put({"type": "websocket.close", "code": code})

    def _put(self, message: Message) -> None:
        self._queue.append(message)
        if self._task is None:
            self._task = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        # Servers raise these for a socket that has just closed, which its reader is about to hear of.
        with suppress(OSError, RuntimeError, Disconnected):
            while self._queue:
                await self._send(self._queue.popleft())
            self._task = None
