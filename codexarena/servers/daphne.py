from functools import partial
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.http_protocol import WebRequest
from daphne.server import Server  # importing it installs Twisted's asyncio reactor
from daphne.ws_protocol import WebSocketProtocol
from twisted.web.http import HTTPChannel

from codexarena.request_checks import size_refusal
from codexarena.servers import LARGEST_BACKLOG, LARGEST_MESSAGE, PING_INTERVAL, PING_TIMEOUT
from foundation.asgi import Application
from foundation.fast_path import EXTENSION, FastPath

BODY_CHUNK = 256 * 1024
REFUSAL_HEAD = (
    "HTTP/1.1 {} {}\r\nContent-Type: application/json\r\nContent-Length: {}\r\nConnection: close\r\n\r\n"
)


def run(application: Application, host: str, port: int) -> None:
    def swap_protocols() -> None:
        server.ws_factory.protocol = FastPathProtocol
        server.http_factory.protocol = LimitedChannel

    server = FastPathServer(
        application,
        endpoints=build_endpoint_description_strings(host=host, port=port),
        websocket_max_message_size=LARGEST_MESSAGE,
        websocket_max_frame_size=LARGEST_MESSAGE,
        ping_interval=PING_INTERVAL,
        ping_timeout=PING_TIMEOUT,
        request_buffer_size=BODY_CHUNK,
        ready_callable=swap_protocols,
    )
    server.run()


class FastPathServer(Server):
    def create_application(self, protocol: object, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, FastPathProtocol):
            scope["extensions"] = {EXTENSION: protocol.fast_path}
        return super().create_application(protocol, scope)


class FastPathProtocol(WebSocketProtocol):
    def connectionMade(self) -> None:
        self.fast_path = FastPath(self._write, super().dataReceived, self._abort)
        super().connectionMade()

    def dataReceived(self, data: bytes) -> None:
        if self.state == self.STATE_CONNECTING:
            super().dataReceived(data)
        else:
            self.fast_path.feed(data)

    def _write(self, data: bytes) -> None:
        if self.state != self.STATE_OPEN:
            return
        transport = self.transport
        # Twisted buffers every write until the next turn of the loop, at the price of two more system calls.
        waiting = len(transport.dataBuffer) + transport._tempDataLen
        if not waiting:
            written = transport.writeSomeData(data)
            if written == len(data):
                return
            data = data[written:] if isinstance(written, int) else data
        if waiting > LARGEST_BACKLOG:
            self._abort()
        else:
            transport.write(data)

    def _abort(self) -> None:
        self.dropConnection(abort=True)


class LimitedChannel(HTTPChannel):
    """Daphne stores a whole body before the application hears of it, so the limit is enforced here too."""

    def connectionMade(self) -> None:
        # Twisted would parse each upload for nobody, on the event loop, while every room waits.
        self.requestFactory = partial(WebRequest, parsePOSTFormSubmission=False)  # type: ignore[assignment]
        super().connectionMade()  # type: ignore[no-untyped-call]

    def allHeadersReceived(self) -> None:
        if (refusal := size_refusal(self.length)) is None:
            super().allHeadersReceived()  # type: ignore[no-untyped-call]
            return
        status, body = refusal
        head = REFUSAL_HEAD.format(status.value, status.phrase, len(body))
        self.write(head.encode() + body)  # type: ignore[no-untyped-call]
        self.loseConnection()  # type: ignore[no-untyped-call]
