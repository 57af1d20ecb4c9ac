"""A socket's ping, as the server measures it. Pure: the caller supplies the time."""

import secrets
from collections import deque
from statistics import median

SAMPLES = 7


class RoundTrip:
    """Each probe carries a random number, so that no client can answer one before it arrives."""

    def __init__(self) -> None:
        self._unanswered: deque[tuple[int, float]] = deque(maxlen=SAMPLES)
        self._samples: deque[float] = deque(maxlen=SAMPLES)

    def probe(self, now: float) -> int:
        number = secrets.randbits(32)
        self._unanswered.append((number, now))
        return number

    def answer(self, number: int, now: float) -> float | None:
        """The ping in seconds, or None if that number was not asked for."""
        probe = next((each for each in self._unanswered if each[0] == number), None)
        if probe is None:
            return None
        self._unanswered.remove(probe)
        self._samples.append(now - probe[1])
        return median(self._samples)
