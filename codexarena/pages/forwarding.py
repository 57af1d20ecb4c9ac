"""The web process's end: an ASGI application that has the page process answer."""

import asyncio
from contextlib import suppress
from http import HTTPStatus

from autobahn.exception import Disconnected

from codexarena.pages import wire
from foundation.asgi import Application, Receive, Scope, Send
from foundation.concurrency import RETRY_AFTER

# These read the web process's own memory: its gauges, and without Redis the lines of its rooms' chats.
ANSWERED_HERE = ("/metrics", "/chat/report")
# What these sockets carry is rendered HTML.
FORWARDED_SOCKETS = "/ws/tournaments/"
# A browser asks for six things at a time, so this is two classes who all open a page together.
MOST_UNANSWERED = 500
BUSY = b"The site is very busy. Reload this page in a few seconds, which also sends a form again."
RESTARTING = b"Part of the site is restarting. Reload this page in a few seconds."


class Forwarder:
    def __init__(self, path: str, here: Application) -> None:
        self._path, self._here = path, here
        self._unanswered: set[asyncio.StreamWriter] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_socket, path = scope["type"] == "websocket", scope["path"]
        if not path.startswith(FORWARDED_SOCKETS) if is_socket else path in ANSWERED_HERE:
            await self._here(scope, receive, send)
        elif is_socket:
            # Servers raise these for a socket that has just closed.
            with suppress(OSError, RuntimeError, Disconnected):
                await self._forward(scope, receive, send)
                await send({"type": "websocket.close"})
        elif len(self._unanswered) >= MOST_UNANSWERED:
            await _refuse(send, BUSY)
        elif not await self._forward(scope, receive, send):
            await _refuse(send, RESTARTING)

    async def _forward(self, scope: Scope, receive: Receive, send: Send) -> bool:
        """Says whether any answer came."""
        reader, writer = await asyncio.open_unix_connection(self._path, limit=wire.CHUNK)
        passing_on, is_answered = asyncio.create_task(self._pass_on(scope, receive, writer)), False
        try:
            async for message in wire.read(reader):
                self._unanswered.discard(writer)
                is_answered = True
                await send(message)
        finally:
            self._unanswered.discard(writer)
            passing_on.cancel()
            writer.close()
        return is_answered

    async def _pass_on(self, scope: Scope, receive: Receive, writer: asyncio.StreamWriter) -> None:
        await wire.write(writer, scope | {"extensions": {}})
        while not (message := await receive())["type"].endswith(".disconnect"):
            # Only a whole request counts, so that slow senders cannot fill the queue.
            if message["type"] == "http.request" and not message.get("more_body"):
                self._unanswered.add(writer)
            await wire.write(writer, message)
        writer.close()


async def _refuse(send: Send, text: bytes) -> None:
    headers = [(b"content-type", b"text/plain; charset=utf-8"), (b"retry-after", b"%d" % RETRY_AFTER)]
    await send(
        {"type": "http.response.start", "status": HTTPStatus.SERVICE_UNAVAILABLE.value, "headers": headers}
    )
    await send({"type": "http.response.body", "body": text})
