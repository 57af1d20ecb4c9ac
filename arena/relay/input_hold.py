"""Delays the host's own inputs, so that its loop is as long as the other fighters'. Pure: the caller supplies the time.

A loop is the time from a foe's action to the answer being applied, less the player's reaction.

    follower:  host ─snapshot─▶ server ─▶ follower ─input─▶ server ─▶ host     the host's ping + the follower's
    host:      host ─input────▶ server ······· hold ······· server ─▶ host     the host's ping + the hold

So the hold is the others' ping, and nothing that the host says about its own line can shorten it.
"""

from collections import deque
from collections.abc import Sequence
from statistics import median

# One bad line, real or faked, must not spoil the host's round.
LONGEST_HOLD = 0.150


class InputHold:
    def __init__(self) -> None:
        self._held: deque[tuple[int, int]] = deque()
        self._last_release = 0.0

    def put(self, number: int, bits: int, other_pings: Sequence[float], now: float) -> float:
        """Returns when to call `take`. An input never overtakes an earlier one."""
        hold = min(median(other_pings), LONGEST_HOLD) if other_pings else 0
        self._held.append((number, bits))
        self._last_release = max(self._last_release, now + hold)
        return self._last_release

    def take(self) -> tuple[int, int]:
        return self._held.popleft()
