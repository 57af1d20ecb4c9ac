class TokenBucket:
    """A limit kept in memory, for things that are checked too often to ask the cache."""

    def __init__(self, per_second: float, burst: float, now: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._counted_at = burst, now

    def spend(self, cost: float, now: float) -> bool:
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second) - cost
        self._counted_at = now
        return self._left >= 0
