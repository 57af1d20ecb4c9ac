"""One host's turn, in the web process that holds the host's socket."""

import asyncio
import json
import random
import time
from collections.abc import Sequence
from dataclasses import replace

from arena.models import LogBatch, Round
from arena.relay import frames
from arena.relay.host_auditor import HostAuditor
from arena.relay.input_hold import InputHold
from arena.relay.sockets import ClientSocket
from arena.rounds import input_log, samples
from arena.rounds.hosting import Handover

SHARE_SAMPLED = 0.25
# A host never learns which of its states were kept, so it cannot work out this generator.
_unforeseeable = random.Random()


class Epoch:
    def __init__(self, round_: Round, slot: int, host: ClientSocket | None, alone: bool, now: float) -> None:
        """`alone` says that every other fighter is a bot or has left."""
        self.host = host
        self._round = round_
        self._alone = alone
        self.auditor = HostAuditor(
            round_.epoch,
            slot,
            bytes(round_.log),
            round_.ticks,
            now,
            forwards_own=not alone,
            rules=round_.rules,
            brains=round_.brains,
        )
        self._hold = InputHold()
        self._samples = bytearray(round_.samples)
        self._saved_log, self._saved_samples = len(round_.log), len(round_.samples)
        self._saved_tick = round_.ticks

    def begin(self, forfeited: set[int], now: float) -> None:
        """Give the host the log, and the inputs that the last host never applied."""
        auditor = self.auditor
        for slot in sorted(forfeited - auditor.forfeited):
            auditor.forfeit_at_once(slot)
        if self.host:
            order = {"type": "host", "epoch": auditor.epoch, "tick": auditor.tick, "alone": self._alone}
            self.host.send(json.dumps(order | {"log": input_log.entries(bytes(auditor.log))}))
        for slot, number, bits in self._round.unapplied:
            self.forward(slot, number, bits, now)

    def is_named_by(self, epoch: int) -> bool:
        return (epoch - self.auditor.epoch) % frames.EPOCHS == 0

    def forward(self, slot: int, number: int, bits: int, now: float) -> None:
        if self.host and self.auditor.forward(slot, number, bits, now):
            epoch = self.auditor.epoch % frames.EPOCHS
            self.host.send(frames.STAMPED_INPUT.pack(frames.INPUT, epoch, number, bits, slot))

    def hold(self, number: int, bits: int, other_pings: Sequence[float], now: float) -> None:
        """Take one of the host's own inputs, and send it back when the others' would have arrived."""
        if not self._alone:
            release_at = self._hold.put(number, bits, other_pings, now)
            asyncio.get_running_loop().call_later(release_at - now, self._release)

    def _release(self) -> None:
        self.forward(self.auditor.host_slot, *self._hold.take(), time.monotonic())

    def record(self, frame: bytes, report: frames.Report, now: float) -> bool:
        """Says whether the snapshot held any news, or raises Foul."""
        if not self.auditor.record(report, now):
            return False
        if report.over or _unforeseeable.random() < SHARE_SAMPLED:
            state = frames.read_state(frame, report)
            self._samples += samples.sample(report.tick, self.auditor.host_slot, state)
        return True

    def unsaved(self) -> LogBatch | None:
        if self.auditor.tick == self._saved_tick:
            return None
        return LogBatch(
            round=self._round,
            epoch=self.auditor.epoch,
            offset=self._saved_log,
            entries=bytes(self.auditor.log[self._saved_log :]),
            samples=bytes(self._samples[self._saved_samples :]),
            ticks=self.auditor.tick,
        )

    def mark_saved(self, batch: LogBatch) -> None:
        if batch.epoch == self.auditor.epoch:
            self._saved_log, self._saved_tick = batch.offset + len(batch.entries), batch.ticks
            self._saved_samples += len(batch.samples)

    def end(self, foul: str = "", *, blameless: bool = False) -> Handover:
        self.host = None
        return replace(self.auditor.hand_over(foul), samples=bytes(self._samples), blameless=blameless)
