"""A pet feed on a loopback port, which a test can change and break."""

import json
from collections import Counter, defaultdict, deque
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import count
from urllib.parse import parse_qs, urlsplit

from harness import packages
from harness.loopback import LoopbackServer, QuietHandler

EPOCH = datetime(2026, 1, 1, tzinfo=UTC)


class Feed(LoopbackServer):
    """`script[key]` queues replies, each a function of the handler, that go before the normal one.

    A key is "page 2" or a pet's id. `log` lists each request's key, or "counted" for one that the real feed
    would record as a view or a download.
    """

    def __init__(self):
        super().__init__(Handler)
        self.rows, self.sheets, self.log = {}, {}, []
        self.script = defaultdict(deque)
        self.user_agents = set()
        self.numbers = count()

    def add(self, pet_id, sheet=None, **fields):
        """Upload a pet. `sheet` is bytes, or a function that gives them."""
        number = next(self.numbers)
        self.rows[pet_id] = {
            "id": pet_id,
            "displayName": pet_id.title(),
            "description": "A pet from the feed.",
            "kind": "animal",
            "ownerHandle": "maker",
            "ownerName": "Maker",
            "uploadedAt": (EPOCH + timedelta(minutes=number)).isoformat(timespec="milliseconds"),
            "viewCount": 0,
            "downloadCount": 0,
            "likeCount": 0,
            "tags": [],
        }
        self.redraw(pet_id, (lambda: packages.sheet(number)) if sheet is None else sheet)
        self.rows[pet_id].update(fields)
        return self.rows[pet_id]

    def redraw(self, pet_id, sheet):
        self.sheets[pet_id] = sheet
        self.rows[pet_id]["spritesheetUrl"] = f"{self.url}/sheets/{pet_id}?v={next(self.numbers)}"

    def fail(self, key, reply, times=1):
        self.script[key].extend([reply] * times)

    @property
    def fetched(self):
        """How often each sheet was asked for."""
        return Counter(key for key in self.log if not key.startswith("page "))


class Handler(QuietHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        url = urlsplit(self.path)
        self.query = {name: values[0] for name, values in parse_qs(url.query).items()}
        if url.path == "/api/pets":
            self.key = f"page {self.query['page']}"
        else:
            self.key = "counted" if url.path.startswith("/api/") else url.path.removeprefix("/sheets/")
        self.server.log.append(self.key)
        self.server.user_agents.add(self.headers["User-Agent"])
        script = self.server.script.get(self.key)
        (script.popleft() if script else Handler.answer)(self)

    def answer(self):
        if self.key.startswith("page "):
            self.send(200, json.dumps(self.page()).encode())
        elif (sheet := self.server.sheets.get(self.key)) is not None:
            self.send(200, sheet() if callable(sheet) else sheet)
        else:
            self.send(404, b'{"error": "not found"}')

    def page(self):
        number, size = int(self.query["page"]), int(self.query["pageSize"])
        assert size <= 60
        rows = list(reversed(self.server.rows.values()))
        if self.query.get("sort") == "popular":
            rows.sort(key=lambda row: -row["likeCount"])
        pets = rows[(number - 1) * size : number * size]
        return {
            "pets": pets,
            "page": number,
            "pageSize": size,
            "total": len(rows),
            "totalPages": -(-len(rows) // size),
        }

    def send(self, status, body, headers=()):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **dict(headers)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


def reply(status, body=b"", **headers):
    return lambda handler: handler.send(
        status, body, {name.replace("_", "-"): v for name, v in headers.items()}
    )


def cut_off(handler):
    handler.send(200, b'{"pets": [', {"Content-Length": 5000})
    handler.close_connection = True


def hang(handler):
    handler.server.closing.wait()
    handler.close_connection = True


def trickle(handler):
    """Never silent for long, and never done with its headers."""
    handler.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
    while not handler.server.closing.wait(0.02):
        handler.wfile.write(b"z")
    handler.close_connection = True


def endless(handler):
    handler.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
    while not handler.server.closing.is_set():
        handler.wfile.write(bytes(65536))
    handler.close_connection = True


def after(action):
    """Do something, then answer as usual."""

    def respond(handler):
        action()
        handler.answer()

    return respond
