"""The least websocket client that will do. A library's would cost more than the server being measured."""

import socket
from collections.abc import Iterator

TEXT, BINARY, CLOSE, PING, PONG = 1, 2, 8, 9, 10
MASK = b"\x5a\xc3\x1f\x77"


class Client:
    def __init__(self, port: int, path: str, cookie: str) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=60)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.sendall(
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nOrigin: http://127.0.0.1:{port}\r\n"
            f"Cookie: {cookie}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        reply = b""
        while not reply.endswith(b"\r\n\r\n") and (byte := self.socket.recv(1)):
            reply += byte
        if not reply.startswith(b"HTTP/1.1 101"):
            raise ConnectionError(f"The server refused {path}: {reply[:40]!r}")
        self.socket.settimeout(None)
        self.bytes_read = 0
        self._partial = b""

    def wait(self) -> None:
        """Until the server has something to say, which it has once this client is seated."""
        self.socket.recv(1, socket.MSG_PEEK)

    def send(self, payload: bytes, opcode: int = BINARY) -> None:
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        masked = (int.from_bytes(payload) ^ int.from_bytes((MASK * (size // 4 + 1))[:size])).to_bytes(size)
        self.socket.sendall(bytes([0x80 | opcode]) + length + MASK + masked)

    def read(self) -> Iterator[tuple[int, bytes]]:
        """The whole frames that have arrived. Call it when the socket is readable."""
        fresh = self.socket.recv(65536)
        if not fresh:
            raise ConnectionError("The server dropped a socket.")
        self.bytes_read += len(fresh)
        data, at = self._partial + fresh, 0
        while len(data) - at >= 2:
            size, start = data[at + 1], at + 2
            if size >= 126:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start])
            if start + size > len(data):
                break
            opcode, payload, at = data[at] & 0x0F, data[start : start + size], start + size
            if opcode == PING:
                self.send(payload, PONG)
            else:
                yield opcode, payload
        self._partial = data[at:]
