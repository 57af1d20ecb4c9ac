"""Keeps the log of one epoch, and holds its host to it. Pure: the caller supplies the time."""

from collections import defaultdict, deque
from typing import NamedTuple

from arena import log
from arena.engine import MAX_TICKS, TICK_RATE
from arena.epochs import Handover
from arena.relay.frames import Report

APPLY_WITHIN = 1.5
MAY_RUN_AHEAD = 1.0
MAY_FALL_SILENT = 2.0
# A key held for this long must be held for at least half as long in the game. A bad line can squeeze
# one now and then, so it takes several, and each faithful hold forgives a little.
LONG_HOLD = 0.25
MOST_SQUEEZES = 4
FORGIVEN = 0.2


class Foul(Exception):
    """The host did what no honest one can. The message completes "as host, they …"."""


class Forwarded(NamedTuple):
    number: int
    bits: int
    at: float


class Marshal:
    def __init__(self, epoch: int, host_seat: int, earlier_log: bytes, tick: int, now: float) -> None:
        self.epoch = epoch
        self.host_seat = host_seat
        self.log = bytearray(earlier_log)
        self.tick = tick
        self.over = False
        self.forfeited = log.forfeited_seats(earlier_log)
        self._tick_zero = now - tick / TICK_RATE
        self._heard_at = now
        self._waiting: defaultdict[int, deque[Forwarded]] = defaultdict(deque)
        self._last_applied: dict[int, int] = {}
        self._last_forwarded: dict[int, float] = {}
        self._squeezes: defaultdict[int, float] = defaultdict(float)
        self._was_late = False

    def forfeit_at_once(self, seat: int) -> None:
        """For before the host has been given the log. Afterwards a forfeit is forwarded like any input."""
        self.forfeited.add(seat)
        self.log += log.entry(self.tick, seat, log.FORFEIT)

    def forward(self, seat: int, number: int, bits: int, now: float) -> bool:
        """Note an input on its way to the host, and say whether to send it."""
        if seat == self.host_seat or seat in self.forfeited:
            return False
        if bits & log.FORFEIT:
            self.forfeited.add(seat)
        waiting = self._waiting[seat]
        # A host applies one input a tick, so a guest's burst must not make it look slow.
        waiting.append(Forwarded(number, bits, max(now, waiting[-1].at + 1 / TICK_RATE) if waiting else now))
        return True

    def record(self, report: Report, now: float) -> bool:
        """Add a report to the log whole, or raise Foul and add none of it. Says whether it held any news."""
        if report.tick > (now - self._tick_zero + MAY_RUN_AHEAD) * TICK_RATE:
            raise Foul("ran the clock fast")
        self._check(report)
        if report.tick < self.tick or (report.tick == self.tick and not report.over):
            return False
        for tick, seat, _, bits in report.applied:
            if seat != self.host_seat:
                self._time(seat, tick, self._waiting[seat].popleft().at, now)
            self._last_applied[seat] = tick
            self.log += log.entry(tick, seat, bits)
        self.tick, self._heard_at = report.tick, now
        self.over = report.over or report.tick >= MAX_TICKS
        return True

    def is_stalled(self, now: float) -> bool:
        """Silent, playing in slow motion, or sitting on somebody's inputs or bunching them up."""
        return (
            self._was_late
            or any(count >= MOST_SQUEEZES for count in self._squeezes.values())
            or now - min(self._heard_at, self._tick_zero + self.tick / TICK_RATE) > MAY_FALL_SILENT
            or any(waiting and now - waiting[0].at > APPLY_WITHIN for waiting in self._waiting.values())
        )

    def hand_over(self, foul: str = "") -> Handover:
        unapplied = [
            (seat, each.number, each.bits) for seat, queue in self._waiting.items() for each in queue
        ]
        return Handover(self.epoch, bytes(self.log), self.tick, unapplied, self.over, foul)

    def _time(self, seat: int, tick: int, forwarded_at: float, now: float) -> None:
        self._was_late |= now - forwarded_at > APPLY_WITHIN
        held = forwarded_at - self._last_forwarded.get(seat, forwarded_at)
        self._last_forwarded[seat] = forwarded_at
        if held >= LONG_HOLD:
            squeezed = (tick - self._last_applied[seat]) / TICK_RATE < held / 2
            self._squeezes[seat] = max(0, self._squeezes[seat] + (1 if squeezed else -FORGIVEN))

    def _check(self, report: Report) -> None:
        earliest = self.tick
        last_applied = self._last_applied.copy()
        taken: dict[int, int] = {}
        for tick, seat, number, bits in report.applied:
            # Two inputs in one tick would cancel a tap, which is as good as dropping it.
            if not earliest <= tick < report.tick or tick <= last_applied.get(seat, -1):
                raise Foul("reported inputs out of order")
            earliest = last_applied[seat] = tick
            if seat == self.host_seat:
                if bits & log.FORFEIT:
                    raise Foul("invented an input")
                continue
            index = taken[seat] = taken.get(seat, -1) + 1
            waiting = self._waiting.get(seat, ())
            if index >= len(waiting) or waiting[index][:2] != (number, bits):
                raise Foul("invented, skipped or reordered a guest's input")
