"""People in a tournament, on real sockets. They do what its pages do, after the same delays."""

import json
import secrets
import threading
import time
from contextlib import suppress

from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import connect

from harness.hosting import ATTACK, Hosting, applies_own_inputs, load_current_rules, steer
from harness.players import Player

FORM = {"name": "Friday night", "format": "duels", "visibility": "link", "start": "now", "wait": 30}
PAGE_LOADS_IN = 0.5
RETRY_AFTER = 1
# The site closes a socket on purpose with one of these. A crash or a dropped line gives a lower code.
OWN_CLOSE_CODES = range(4000, 5000)


def make_tournament(organiser, **fields):
    """Returns the path of its page."""
    reply = organiser.request("POST", "/tournaments/new", data=FORM | fields)
    assert reply.status_code == 302, reply.text
    return reply.headers["Location"]


def press(account, path, button, **fields):
    reply = account.request("POST", f"{path}/{button}", data=fields)
    assert reply.status_code == 302, reply.text


class Follower(threading.Thread):
    """A tournament's socket, which reconnects by itself."""

    def __init__(self, url, path, account=None, *, brief=False, language="en"):
        super().__init__(daemon=True)
        self.url, self.account, self.language = url, account, language
        self.address = f"{url.replace('http', 'ws')}/ws{path}{'?brief' if brief else ''}"
        self.standing, self.parts, self.lines, self.refusals = {}, {}, [], []
        self.socket = self.close_code = None
        self.times_turned_away = 0
        self.stopped = threading.Event()
        self.start()

    def run(self):
        headers = {"X-Forwarded-For": f"2001:db8:{secrets.token_hex(2)}::1", "Accept-Language": self.language}
        if self.account:
            headers["Cookie"] = self.account.cookie_header
        while not self.stopped.is_set():
            try:
                with connect(
                    self.address, origin=self.url, additional_headers=headers, open_timeout=60
                ) as socket:
                    self.socket = socket
                    self._listen(socket)
            except (OSError, WebSocketException) as error:
                self.times_turned_away += isinstance(error, InvalidStatus)
            self.stopped.wait(RETRY_AFTER)

    def _listen(self, socket):
        try:
            while not self.stopped.is_set():
                message = json.loads(socket.recv())
                match message["type"]:
                    case "standing":
                        self.standing = message
                    case "parts":
                        self.parts = self.parts | message["parts"]
                    case "chat":
                        self.lines += message["lines"]
                    case "chat-refusal":
                        self.refusals.append(message["message"])
        except ConnectionClosed as closed:
            self.close_code = closed.rcvd and closed.rcvd.code
            self.times_turned_away += self.close_code in OWN_CLOSE_CODES

    def say(self, text):
        self.socket.send(json.dumps({"type": "say", "text": text}))

    def stop(self):
        self.stopped.set()
        if self.socket:
            self.socket.close()


class Entrant(threading.Thread):
    """Goes to each room that calls them, hosts if chosen, and fights.

    `states` is shared by all entrants: each room's host puts its state there, in place of decoding snapshots.
    With `drops`, their line fails a few seconds into that round of theirs, counted from 1, for `away` seconds.
    """

    def __init__(self, url, path, account, states, *, strikes_every=2, drops=0, away=0.0):
        super().__init__(daemon=True)
        self.url, self.account, self.states = url, account, states
        self.strikes_every, self.drops, self.away = strikes_every, drops, away
        self.follower = Follower(url, path, account, brief=True)
        self.rules = load_current_rules()
        self.player = self.hosting = None
        self.code, self.rounds, self.turns = "", {}, 0
        self._refused_in_rooms = 0
        self.stopped = threading.Event()
        self.start()

    def run(self):
        while not self.stopped.wait(0.1):
            with suppress(OSError, WebSocketException):
                self._turn()
        self._leave()
        self.follower.stop()

    def stop(self):
        self.stopped.set()

    @property
    def refusals(self):
        """How many of their frames the site has refused, and how many of their sockets it has sent away."""
        return self._refused_in_rooms + self._refused_in_this_room() + self.follower.times_turned_away

    def _refused_in_this_room(self):
        player = self.player
        return len(player.refusals) + (player.close_code in OWN_CLOSE_CODES) if player else 0

    def _turn(self):
        standing = self.follower.standing
        code = (standing.get("room") or "").rpartition("/")[2]
        if code and code != self.code:
            self.stopped.wait(standing["leaveAfter"]["room" if self.code else "page"])
            self._leave()
            self.code = code
            self.stopped.wait(PAGE_LOADS_IN)
        if self.player and self.player.close_code:
            self._leave()
        if code and self.player is None:
            self._connect()
        if self.player and self.player.room and self.player.round.get("status") == "running":
            self._fight()

    def _connect(self):
        try:
            self.player = Player(self.url, self.code, self.account)
        except InvalidStatus:
            self._refused_in_rooms += 1
            raise
        except OSError:
            self.stopped.wait(RETRY_AFTER)
            raise
        if self.player.room:
            self.hosting = Hosting(self.player, self.rules)

    def _leave(self):
        if self.hosting:
            self.hosting.stop()
        if self.player:
            self.player.close()
        self._refused_in_rooms += self._refused_in_this_room()
        self.player = self.hosting = None

    def _fight(self):
        player, round_id = self.player, self.player.round["id"]
        began = self.rounds.setdefault(round_id, time.monotonic())
        if len(self.rounds) == self.drops and time.monotonic() > began + 5:
            self.drops = 0
            self._leave()
            self.stopped.wait(self.away)
            return
        is_host = player.round["hostSlot"] == player.slot
        if is_host and self.hosting.state:
            self.states[round_id] = self.hosting.state
        if player.slot is None or round_id not in self.states:
            return
        fighters = self.states[round_id]["fighters"]
        own = fighters[player.slot]
        foes = [each for each in fighters if each is not own and each["health"] > 0]
        if not foes:
            return
        self.turns += 1
        foe = min(foes, key=lambda each: abs(each["x"] - own["x"]) + abs(each["y"] - own["y"]))
        bits = steer(own, foe) | ATTACK * (self.turns % self.strikes_every == 0)
        if is_host and applies_own_inputs(player):
            player.own_inputs.append((0, bits))
        else:
            player.press(bits)
