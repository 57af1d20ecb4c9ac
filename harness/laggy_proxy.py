"""A TCP proxy on loopback that delays everything, in order, as a distant and jittery line does."""

import queue
import random
import socket
import socketserver
import threading
import time
from contextlib import suppress


class LaggyProxy(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, target_port, round_trip, jitter):
        super().__init__(("127.0.0.1", 0), Line)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.target_port, self.one_way, self.jitter = target_port, round_trip / 2, jitter
        self.dice = random.Random(1)
        self.lines = []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.cut()
        self.server_close()

    def cut(self):
        """Break every open connection."""
        for line in self.lines:
            with suppress(OSError):
                line.shutdown(socket.SHUT_RDWR)


class Line(socketserver.BaseRequestHandler):
    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.target_port)) as far:
            self.server.lines += [self.request, far]
            back = threading.Thread(target=self.carry, args=[far, self.request], daemon=True)
            back.start()
            self.carry(self.request, far)
            back.join()

    def carry(self, source, sink):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        in_flight = queue.SimpleQueue()

        def deliver():
            with suppress(OSError):
                for due, data in iter(in_flight.get, None):
                    time.sleep(max(0, due - time.monotonic()))
                    sink.sendall(data)
                sink.shutdown(socket.SHUT_WR)

        courier = threading.Thread(target=deliver, daemon=True)
        courier.start()
        with suppress(OSError):
            while data := source.recv(65536):
                delay = self.server.one_way + self.server.dice.uniform(
                    -self.server.jitter, self.server.jitter
                )
                in_flight.put((time.monotonic() + delay, data))
        in_flight.put(None)
        courier.join()
