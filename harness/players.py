"""People in a room, as raw websockets that can follow the protocol or break it."""

import json
import secrets
import threading
import time
from contextlib import suppress
from typing import Any

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.sync.client import connect

from arena.relay import frames
from harness.waiting import wait_for

# One client, because making one loads every certificate authority. Nothing is kept between its requests.
HTTP = httpx.Client(limits=httpx.Limits(max_keepalive_connections=0))

SIGN_IN_MANY = """
from django.test import Client
from harness.waiting import wait_for
wait_for(lambda: Pet.objects.public().count() >= 5, "the first pets")
result = {{}}
for handle in {handles!r}:
    client = Client()
    client.force_login(User.objects.create_user(handle + "@example.com", handle))
    result[handle] = client.cookies["sessionid"].value
"""


def make_accounts(site, count):
    """Accounts that are signed in. They skip the form, whose password hashing would take most of a test's time."""
    handles = [f"p{secrets.token_hex(4)}" for _ in range(count)]
    sessions = site.python(SIGN_IN_MANY.format(handles=handles))
    return [Account(site.url, handle, session) for handle, session in sessions.items()]


def make_visitor(url, code, nickname):
    """A session that has given a nickname. It stands wherever an account does."""
    reply = Account(url, "", "").request("POST", f"/play/{code}", data={"nickname": nickname})
    assert reply.status_code == 302, reply.text
    HTTP.cookies.clear()
    return Account(url, f"~{nickname}", reply.cookies["sessionid"])


class Account:
    def __init__(self, url, handle, session):
        self.url, self.handle = url, handle
        self.cookies = {"sessionid": session, "csrftoken": "t" * 32}

    def request(self, method, path, **options):
        headers = {"X-CSRFToken": self.cookies["csrftoken"], "Cookie": self.cookie_header}
        return HTTP.request(method, self.url + path, headers=headers, timeout=60, **options)

    @property
    def cookie_header(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def open_room(self, visibility="private"):
        reply = self.request("POST", "/play", data={"visibility": visibility})
        assert reply.status_code == 302, reply.text
        return reply.headers["Location"].rpartition("/")[2]

    def totals(self):
        """Points and wins, as the profile page shows them."""
        page = self.request("GET", f"/players/{self.handle}").text
        return tuple(
            int(page.partition(f"<dt>{name}</dt><dd>")[2].partition("<")[0]) for name in ("Points", "Wins")
        )


class Player:
    """One socket. A thread collects what it receives, and answers probes after `answers_after` seconds."""

    def __init__(
        self,
        url,
        code,
        account=None,
        *,
        origin=None,
        query="",
        ssl=None,
        protocol=frames.PROTOCOL,
        language=None,
    ):
        self.account, self.code = account, code
        self.answers_after = 0
        self.pings = []
        self.room: Any = None
        self.order: Any = None
        self.close_code = self.last_words = None
        self.refusals, self.snapshots, self.inputs, self.pongs = [], [], [], []
        self.lines, self.emotes, self.chat_refusals = [], [], []
        self.number = 0
        self.reads_promptly = True
        headers = {"X-Forwarded-For": f"2001:db8:{secrets.token_hex(2)}::1"}
        if language:
            headers["Accept-Language"] = language
        if account:
            headers["Cookie"] = account.cookie_header
        query += f"{'&' if query else '?'}protocol={protocol}"
        address = f"{url.replace('http', 'ws')}/ws/play/{code}{query}"
        self.socket = connect(
            address,
            origin=origin or url,
            additional_headers=headers,
            open_timeout=60,
            ssl=ssl,
            ping_interval=None,
            max_queue=None,  # As a browser does, it reads on while it is busy, and so sees the server close.
        ).__enter__()
        threading.Thread(target=self._listen, daemon=True).start()
        wait_for(lambda: self.room or self.close_code, "the server's greeting")

    def _listen(self):
        try:
            while True:
                frame = self.socket.recv()
                if isinstance(frame, str):
                    self._read(json.loads(frame))
                elif frame[0] == frames.INPUT:
                    self.inputs.append(frames.STAMPED_INPUT.unpack(frame)[1:])
                elif frame[0] == frames.SNAPSHOT:
                    self.snapshots.append(frames.read_report(frame))
                    if self.reads_promptly and len(self.snapshots) % 20 == 0:
                        self.socket.send(frames.PING_FRAME.pack(frames.PING, len(self.snapshots), 0))
                elif frame[0] == frames.PROBE:
                    self._answer(frame)
                else:
                    self.pongs.append(frame)
        except ConnectionClosed as closed:
            self.close_code = closed.rcvd.code if closed.rcvd else CloseCode.ABNORMAL_CLOSURE

    def _answer(self, probe):
        time.sleep(self.answers_after)
        with suppress(ConnectionClosed):  # the server's last words may still be unread
            self.socket.send(probe[: frames.PROBE_HEAD.size])
        self.pings.append(frames.PROBE_PINGS.unpack_from(probe, frames.PROBE_HEAD.size))

    def measure_ping(self, times=3):
        """Have the server probe this socket, and return once it has the answers."""
        for _ in range(times):
            probes = len(self.pings)
            self.sync()
            wait_for(lambda before=probes: len(self.pings) > before, "the probe")
        self.sync()

    def _read(self, message):
        match message["type"]:
            case "room":
                self.room = message
            case "host":
                self.order = message | {"at": time.monotonic()}
            case "refusal":
                self.refusals.append(message["message"])
            case "chat":
                self.lines += message["lines"]
            case "emote":
                self.emotes.append(message)
            case "chat-refusal":
                self.chat_refusals.append(message["message"])
            case "closing":
                self.last_words = message["message"]

    @property
    def round(self):
        return self.room["round"] or {}

    @property
    def slot(self):
        return self.room["you"]["fighter"]

    def command(self, name, **arguments):
        self.socket.send(json.dumps({"type": name, **arguments}))

    def refused(self, name, **arguments):
        """Send a command, and return why it was refused."""
        self.refusals.clear()
        self.command(name, **arguments)
        return wait_for(lambda: self.refusals, "a refusal").pop()

    def press(self, bits):
        self.number = self.number % 255 + 1
        self.socket.send(frames.INPUT_FRAME.pack(frames.INPUT, self.round["epoch"], self.number, bits))

    def report(self, tick, applied=(), *, over=False, epoch=None, state=b"state"):
        epoch = self.order["epoch"] if epoch is None else epoch
        head = frames.SNAPSHOT_HEAD.pack(frames.SNAPSHOT, epoch, tick, over, len(applied))
        self.socket.send(head + b"".join(frames.APPLIED.pack(*each) for each in applied) + state)

    def sync(self):
        """Return once the server has dealt with every frame sent so far."""
        ping = frames.PING_FRAME.pack(frames.PING, len(self.snapshots), secrets.randbits(32))
        self.socket.send(ping)
        wait_for(lambda: ping in self.pongs, "the ping to come back")

    def result(self):
        wait_for(lambda: self.round.get("status") in ("judged", "void"), "the referee", seconds=150)
        return self.round

    def close(self):
        self.socket.close()


def launch(host, *others):
    last = host.round.get("id")
    host.command("launch")
    wait_for(
        lambda: host.order and all(each.round.get("id") != last for each in (host, *others)), "the round"
    )


def skip_to_the_last_blows(site, winner, loser):
    epoch = site.give_head_start(winner.code, winner=winner.slot, loser=loser.slot)
    both = (winner, loser)
    wait_for(lambda: all(each.round["epoch"] >= epoch for each in both), "the new epoch")
    wait_for(lambda: any(each.order and each.order["epoch"] >= epoch for each in both), "its host")
