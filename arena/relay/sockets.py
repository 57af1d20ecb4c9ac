"""One browser's websocket: what it may send, and how far behind it may fall."""

import json
import secrets
import time
from enum import IntEnum

from accounts.auth.sign_ins import SignIn
from arena.relay.round_trip import RoundTrip
from arena.relay.socket_writer import SocketWriter
from foundation.token_bucket import TokenBucket

# A host sends 20 snapshots a second, and up to 34 inputs.
FRAMES_A_SECOND = 60
BURST = 150
# A command reaches the database, so it counts for many frames.
COMMAND_COST = 10
# Clients report what they have received every second or so. This is two seconds of snapshots.
MOST_UNREAD = 40


class Close(IntEnum):
    RECONNECT = 4000
    REFUSED = 4001
    REPLACED = 4002
    TOO_LARGE = 4009
    FLOOD = 4029


class ClientSocket:
    def __init__(self, writer: SocketWriter, player_id: int | None) -> None:
        self.id = secrets.token_hex(12)
        self.player_id = player_id
        self.sign_in: SignIn | None = None
        self.round_trip = RoundTrip()
        self.slot: int | None = None
        """Its fighter's slot in the running round, if it has one."""
        self.closed = False
        self._writer = writer
        self._unread = 0
        self._read = 0
        self._bucket = TokenBucket(FRAMES_A_SECOND, BURST, time.monotonic())

    def send(self, frame: bytes | str) -> None:
        if not self.closed:
            self._writer.send(frame)

    def send_snapshot(self, frame: bytes) -> None:
        """Each snapshot is complete, so a reader that is behind loses nothing by missing some."""
        if self._unread < MOST_UNREAD and not self.closed:
            self._unread += 1
            self._writer.send(frame)

    def has_read(self, snapshots: int) -> None:
        self._unread = max(0, self._unread - (snapshots - self._read) % 2**16)
        self._read = snapshots

    def refuse(self, message: str) -> None:
        self.send(json.dumps({"type": "refusal", "message": message}))

    def close(self, code: Close, message: str) -> None:
        if not self.closed:
            self.send(json.dumps({"type": "closing", "message": message}))
            self.closed = True
            self._writer.close(code.value)

    def sign_out(self) -> None:
        """The page reconnects, with whatever session its browser has by now."""
        self.close(Close.RECONNECT, "You were signed out.")

    def spend(self, cost: int, now: float) -> bool:
        """Count incoming frames, and close the socket if they come as a flood."""
        if not self._bucket.spend(cost, now):
            self.close(Close.FLOOD, f"Too many messages: the limit is {FRAMES_A_SECOND} a second.")
        return not self.closed
