"""ASGI messages on a stream."""

from asyncio import StreamReader, StreamWriter
from collections.abc import AsyncIterator
from contextlib import suppress

import msgpack

from foundation.asgi import Message

CHUNK = 256 * 1024


async def write(writer: StreamWriter, message: Message) -> None:
    """To a reader that has gone, it writes nothing."""
    if not writer.is_closing():
        writer.write(msgpack.packb(message))
        with suppress(ConnectionError):
            await writer.drain()


async def read(reader: StreamReader) -> AsyncIterator[Message]:
    """Until the other end closes or dies."""
    messages = msgpack.Unpacker()
    with suppress(ConnectionError):
        while data := await reader.read(CHUNK):
            messages.feed(data)
            for message in messages:
                yield message
