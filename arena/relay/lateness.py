"""Notices a host that applies its own inputs sooner than another fighter's. Pure: the caller supplies the time."""

from collections import defaultdict, deque
from statistics import median

from arena.engine import TICK_RATE

SAMPLES = 15
FEWEST_SAMPLES = 7
# Every input reaches the host over the same line, so an honest host's medians differ by less than a tick.
LARGEST_GAP = 0.040


class Lateness:
    def __init__(self, host_slot: int) -> None:
        self._host_slot = host_slot
        self._samples: defaultdict[int, deque[tuple[float, float]]] = defaultdict(
            lambda: deque(maxlen=SAMPLES)
        )

    def note(self, slot: int, tick: int, forwarded_at: float) -> None:
        # The two clocks differ by an unknown amount, which cancels out between slots.
        self._samples[slot].append((forwarded_at, tick / TICK_RATE - forwarded_at))

    def favours_the_host(self) -> bool:
        own = self._samples[self._host_slot]
        return len(own) >= FEWEST_SAMPLES and any(
            _gap(theirs, own) > LARGEST_GAP for theirs in self._samples.values() if theirs is not own
        )


def _gap(theirs: deque[tuple[float, float]], own: deque[tuple[float, float]]) -> float:
    """Over the time that both cover, because a line that has just become slower delays everyone's inputs."""
    start, end = max(theirs[0][0], own[0][0]), min(theirs[-1][0], own[-1][0])
    one, other = ([late for at, late in each if start <= at <= end] for each in (theirs, own))
    return median(one) - median(other) if min(len(one), len(other)) >= FEWEST_SAMPLES else 0
