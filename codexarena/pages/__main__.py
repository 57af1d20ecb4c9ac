"""The page process. Its argument is the number of a listening socket, and it ends when its standard input closes."""

import asyncio
import gc
import os
import socket
import sys
import threading
from contextlib import closing
from functools import partial
from importlib import import_module

from setproctitle import setproctitle

from codexarena.pages import wire
from codexarena.pages.process import BACKLOG
from codexarena.processes import lower_priority
from foundation.asgi import Application, Message

NO_CLOSE_CODE = 1005


async def answer(pages: Application, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    messages = wire.read(reader)
    with closing(writer):
        if scope := await anext(messages, None):
            gone: Message = {"type": f"{scope['type']}.disconnect", "code": NO_CLOSE_CODE}
            await pages(scope, lambda: anext(messages, gone), partial(wire.write, writer))


async def serve(pages: Application, listener: socket.socket) -> None:
    # Not `start_unix_server`, which from Python 3.13 deletes the socket's file that the next process needs.
    server = await asyncio.start_server(
        partial(answer, pages), sock=listener, limit=wire.CHUNK, backlog=BACKLOG
    )
    await server.serve_forever()


def end_with_the_web_process() -> None:
    sys.stdin.read()
    os._exit(0)


def main() -> None:
    os.setsid()
    listener = socket.socket(fileno=int(sys.argv[1]))
    threading.Thread(target=end_with_the_web_process, daemon=True).start()
    setproctitle("codexarena pages")
    pages = import_module("codexarena.asgi").routes
    gc.freeze()
    lower_priority()
    asyncio.run(serve(pages, listener))


if __name__ == "__main__":
    main()
