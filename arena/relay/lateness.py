"""Notices a host that applies its own inputs sooner than another fighter's. Pure: the caller supplies the time."""

from collections import defaultdict, deque
from statistics import median

from arena.engine import TICK_RATE

# By time and not by count, so that a flood of the host's own inputs cannot push the evidence out.
REMEMBERED_FOR = 10.0
COMPARED_EVERY = 1.0
FEWEST_SAMPLES = 5
# Every input reaches the host over the same line, so an honest host's medians differ by less than a tick.
LARGEST_GAP = 0.040

Samples = deque[tuple[float, float]]
"""When each input was forwarded, and how late it was applied."""


class Lateness:
    def __init__(self, host_slot: int) -> None:
        self.favours_the_host = False
        self._host_slot = host_slot
        self._samples: defaultdict[int, Samples] = defaultdict(deque)
        self._compared_at = 0.0

    def note(self, slot: int, tick: int, forwarded_at: float) -> None:
        # The two clocks differ by an unknown amount, which cancels out between slots.
        self._samples[slot].append((forwarded_at, tick / TICK_RATE - forwarded_at))
        if forwarded_at - self._compared_at < COMPARED_EVERY:
            return
        self._compared_at = forwarded_at
        for samples in self._samples.values():
            while samples and samples[0][0] < forwarded_at - REMEMBERED_FOR:
                samples.popleft()
        own = self._samples[self._host_slot]
        others = (theirs for theirs in self._samples.values() if theirs and own and theirs is not own)
        self.favours_the_host |= any(_gap(theirs, own) > LARGEST_GAP for theirs in others)


def _gap(theirs: Samples, own: Samples) -> float:
    """Over the time that both cover, because a line that has just become slower delays everyone's inputs."""
    start, end = max(theirs[0][0], own[0][0]), min(theirs[-1][0], own[-1][0])
    one, other = ([late for at, late in each if start <= at <= end] for each in (theirs, own))
    return median(one) - median(other) if min(len(one), len(other)) >= FEWEST_SAMPLES else 0
