import asyncio
from typing import Any, cast

import uvicorn
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from codexarena.servers import LARGEST_BACKLOG, LARGEST_MESSAGE, PING_INTERVAL, PING_TIMEOUT
from foundation.asgi import Application
from foundation.fast_path import EXTENSION, FastPath


def run(application: Application, host: str, port: int) -> None:
    uvicorn.run(
        application,
        host=host,
        port=port,
        interface="asgi3",
        lifespan="off",
        ws=FastPathProtocol,
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        ws_ping_interval=PING_INTERVAL,
        ws_ping_timeout=PING_TIMEOUT,
        proxy_headers=False,  # RequestChecks reads them
        log_config=None,
        access_log=False,
        timeout_graceful_shutdown=2,
    )


class FastPathProtocol(WebSocketsSansIOProtocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.fast_path = FastPath(self._write, super().data_received, lambda: self.transport.abort())
        super().connection_made(transport)

    async def run_asgi(self) -> None:
        cast(dict[str, Any], self.scope).setdefault("extensions", {})[EXTENSION] = self.fast_path
        await super().run_asgi()

    def data_received(self, data: bytes) -> None:
        if self.handshake_complete:
            self.fast_path.feed(data)
        else:
            super().data_received(data)

    def _write(self, data: bytes) -> None:
        if self.close_sent or self.transport.is_closing():
            return
        if self.transport.get_write_buffer_size() > LARGEST_BACKLOG:
            self.transport.abort()
        else:
            self.transport.write(data)
