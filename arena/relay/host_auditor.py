"""Keeps the log of one epoch, and holds its host to it. Pure: the caller supplies the time."""

from bisect import bisect_left, bisect_right
from collections import defaultdict, deque
from collections.abc import Iterable
from statistics import median
from typing import NamedTuple

from arena import fouls
from arena.engine import MAX_TICKS, TICK_RATE
from arena.relay.frames import Report
from arena.rounds import input_log
from arena.rounds.hosting import Handover

# By time and not by count, so that a flood of the host's own inputs cannot push the evidence out.
REMEMBERED_FOR = 10.0
COMPARED_EVERY = 1.0
FEWEST_SAMPLES = 5
# Every input reaches the host over the same line, so an honest host's medians differ by less than a tick.
LARGEST_GAP = 0.040

APPLY_WITHIN = 1.5
MAY_RUN_AHEAD = 1.0
MAY_FALL_SILENT = 2.0
# A key held for this long must be held for at least half as long in the game. A bad line can squeeze
# one now and then, so it takes several, and each faithful hold forgives a little.
LONG_HOLD = 0.25
MOST_SQUEEZES = 4
FORGIVEN = 0.2


class Samples(NamedTuple):
    """When each of a fighter's inputs was forwarded, and how late it was applied."""

    at: list[float]
    late: list[float]

    def between(self, start: float, end: float) -> list[float]:
        return self.late[bisect_left(self.at, start) : bisect_right(self.at, end)]


class Lateness:
    """Notices a host that applies its own inputs sooner than another fighter's."""

    def __init__(self, host_slot: int) -> None:
        self.favours_the_host = False
        self._host_slot = host_slot
        self._samples: defaultdict[int, Samples] = defaultdict(lambda: Samples([], []))
        self._compared_at = 0.0

    def note(self, slot: int, tick: int, forwarded_at: float) -> None:
        # The two clocks differ by an unknown amount, which cancels out between slots.
        at, late = self._samples[slot]
        at.append(forwarded_at)
        late.append(tick / TICK_RATE - forwarded_at)
        if forwarded_at - self._compared_at < COMPARED_EVERY:
            return
        self._compared_at = forwarded_at
        for at, late in self._samples.values():
            forgotten = bisect_left(at, forwarded_at - REMEMBERED_FOR)
            del at[:forgotten], late[:forgotten]
        own = self._samples[self._host_slot]
        others = (theirs for theirs in self._samples.values() if theirs.at and own.at and theirs is not own)
        self.favours_the_host |= any(_gap(theirs, own) > LARGEST_GAP for theirs in others)


def _gap(theirs: Samples, own: Samples) -> float:
    """Over the time that both cover, because a line that has just become slower delays everyone's inputs."""
    start, end = max(theirs.at[0], own.at[0]), min(theirs.at[-1], own.at[-1])
    one, other = theirs.between(start, end), own.between(start, end)
    return median(one) - median(other) if min(len(one), len(other)) >= FEWEST_SAMPLES else 0


class Foul(Exception):
    """The host did what no honest one can. The message is one of those in arena/fouls.py."""


class Forwarded(NamedTuple):
    number: int
    bits: int
    at: float


class HostAuditor:
    def __init__(
        self,
        epoch: int,
        host_slot: int,
        earlier_log: bytes,
        tick: int,
        now: float,
        *,
        forwards_own: bool,
        rules: int,
        brains: Iterable[int] = (),
    ) -> None:
        """With `forwards_own`, the host may apply an input of its own only after the server has forwarded it.

        It presses the buttons of the slots in `brains` itself.
        """
        self.epoch = epoch
        self.host_slot = host_slot
        self.log = bytearray(earlier_log)
        self.tick = tick
        self.over = False
        self.forfeited = input_log.forfeited_slots(earlier_log, rules)
        self._rules = rules
        self._trusted = set(brains) if forwards_own else {host_slot, *brains}
        self._lateness = Lateness(host_slot)
        self._tick_zero = now - tick / TICK_RATE
        self._heard_at = now
        self._waiting: defaultdict[int, deque[Forwarded]] = defaultdict(deque)
        self._last_applied: dict[int, int] = {}
        self._last_forwarded: dict[int, float] = {}
        self._squeezes: defaultdict[int, float] = defaultdict(float)
        self._was_late = False

    def forfeit_at_once(self, slot: int) -> None:
        """For before the host has been given the log. Afterwards a forfeit is forwarded like any input."""
        self.forfeited.add(slot)
        self.log += input_log.forfeit(self.tick, slot, self._rules)

    def forward(self, slot: int, number: int, bits: int, now: float) -> bool:
        """Note an input on its way to the host, and say whether to send it."""
        if slot in self._trusted or slot in self.forfeited:
            return False
        if input_log.is_forfeit(bits, self._rules):
            self.forfeited.add(slot)
        waiting = self._waiting[slot]
        # A host applies one input a tick, so one player's burst must not make it look slow.
        waiting.append(Forwarded(number, bits, max(now, waiting[-1].at + 1 / TICK_RATE) if waiting else now))
        return True

    def record(self, report: Report, now: float) -> bool:
        """Add a report to the log whole, or raise Foul and add none of it. Says whether it held any news."""
        if report.tick > (now - self._tick_zero + MAY_RUN_AHEAD) * TICK_RATE:
            raise Foul(fouls.FAST_CLOCK)
        self._check(report)
        if report.tick < self.tick or (report.tick == self.tick and not report.over):
            return False
        for tick, slot, _, bits in report.applied:
            if slot not in self._trusted:
                self._time(slot, tick, self._waiting[slot].popleft().at, now)
            self._last_applied[slot] = tick
            self.log += input_log.entry(tick, slot, bits)
        self.tick, self._heard_at = report.tick, now
        self.over = report.over or report.tick >= MAX_TICKS
        return True

    def is_stalled(self, now: float) -> bool:
        """Silent, playing in slow motion, or delaying somebody's inputs or bunching them up."""
        return (
            self._was_late
            or self._lateness.favours_the_host
            or any(count >= MOST_SQUEEZES for count in self._squeezes.values())
            or now - min(self._heard_at, self._tick_zero + self.tick / TICK_RATE) > MAY_FALL_SILENT
            or any(waiting and now - waiting[0].at > APPLY_WITHIN for waiting in self._waiting.values())
        )

    def hand_over(self, foul: str = "") -> Handover:
        unapplied = [
            (slot, each.number, each.bits) for slot, queue in self._waiting.items() for each in queue
        ]
        return Handover(self.epoch, bytes(self.log), self.tick, unapplied, self.over, foul)

    def _time(self, slot: int, tick: int, forwarded_at: float, now: float) -> None:
        self._was_late |= now - forwarded_at > APPLY_WITHIN
        self._lateness.note(slot, tick, forwarded_at)
        held = forwarded_at - self._last_forwarded.get(slot, forwarded_at)
        self._last_forwarded[slot] = forwarded_at
        if held >= LONG_HOLD:
            squeezed = (tick - self._last_applied[slot]) / TICK_RATE < held / 2
            self._squeezes[slot] = max(0, self._squeezes[slot] + (1 if squeezed else -FORGIVEN))

    def _check(self, report: Report) -> None:
        earliest = self.tick
        last_applied = self._last_applied.copy()
        taken: dict[int, int] = {}
        for tick, slot, number, bits in report.applied:
            # Two inputs in one tick would cancel a tap, which is as good as dropping it.
            if not earliest <= tick < report.tick or tick <= last_applied.get(slot, -1):
                raise Foul(fouls.OUT_OF_ORDER)
            earliest = last_applied[slot] = tick
            if slot in self._trusted:
                if input_log.is_forfeit(bits, self._rules):
                    raise Foul(fouls.INVENTED)
                continue
            index = taken[slot] = taken.get(slot, -1) + 1
            waiting = self._waiting.get(slot, ())
            if index >= len(waiting) or waiting[index][:2] != (number, bits):
                if slot == self.host_slot:
                    raise Foul(fouls.JUMPED_AHEAD)
                raise Foul(fouls.TAMPERED)
