"""A run while it is fought. Its browser hosts it, and the relay's own epoch logs and audits what that reports."""

import asyncio
import time

from arena.models import Round
from arena.relay import frames
from arena.relay.epoch import Epoch
from arena.relay.host_auditor import Foul
from arena.relay.sockets import COMMAND_COST, ClientSocket, Close
from arena.rounds.hosting import Handover
from solo.trials import OWN_SLOT

WATCH_EVERY = 0.1


class LiveRun:
    def __init__(self, round_: Round, socket: ClientSocket) -> None:
        now = time.monotonic()
        self._socket = socket
        self._epoch = Epoch(round_, OWN_SLOT, socket, alone=True, now=now)
        self._handover: Handover | None = None
        self._epoch.begin(set(), now)

    def take(self, frame: bytes | str) -> None:
        socket, now = self._socket, time.monotonic()
        if len(frame) > frames.LARGEST_FRAME:
            socket.close(Close.TOO_LARGE, f"A frame may have {frames.LARGEST_FRAME} bytes, not {len(frame)}.")
        if not socket.spend(COMMAND_COST if isinstance(frame, str) else 1, now):
            return
        try:
            if isinstance(frame, str) or not frame or frame[0] not in (frames.SNAPSHOT, frames.PING):
                raise frames.Malformed("a run takes only snapshots and pings")
            if frame[0] == frames.PING:
                socket.send(frame)
            elif self._handover is None:
                self._record(frame, now)
        except frames.Malformed as fault:
            socket.refuse(f"Ignored a frame: {fault}.")

    async def until_it_ends(self) -> Handover:
        """It ends at its last snapshot, at a foul, when its socket closes, or when it falls behind the clock."""
        while self._handover is None:
            wanted = time.monotonic() + WATCH_EVERY
            await asyncio.sleep(WATCH_EVERY)
            now = time.monotonic()
            # After a pause of our own, the browser's frames may still be waiting to be read.
            is_stalled = now - wanted < WATCH_EVERY * 5 and self._epoch.auditor.is_stalled(now)
            if self._socket.closed or is_stalled:
                self._handover = self._handover or self._epoch.end(blameless=True)
        return self._handover

    def _record(self, frame: bytes, now: float) -> None:
        try:
            self._epoch.record(frame, frames.read_report(frame), now)
        except Foul as foul:
            self._handover = self._epoch.end(str(foul))
            return
        if self._epoch.auditor.over:
            self._handover = self._epoch.end()
