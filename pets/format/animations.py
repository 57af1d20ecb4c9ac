"""The layout of a sprite sheet and the timing of its rows."""

from dataclasses import dataclass

CELL_WIDTH = 192
CELL_HEIGHT = 208
COLUMNS = 8


@dataclass(frozen=True)
class Animation:
    name: str
    row: int
    durations_ms: tuple[int, ...]

    @property
    def frames(self) -> int:
        return len(self.durations_ms)


def _steady(frames: int, each: int, last: int) -> tuple[int, ...]:
    return (each,) * (frames - 1) + (last,)


ANIMATIONS = (
    Animation("idle", 0, (280, 110, 110, 140, 140, 320)),
    Animation("running-right", 1, _steady(8, 120, 220)),
    Animation("running-left", 2, _steady(8, 120, 220)),
    Animation("waving", 3, _steady(4, 140, 280)),
    Animation("jumping", 4, _steady(5, 140, 280)),
    Animation("failed", 5, _steady(8, 140, 240)),
    Animation("waiting", 6, _steady(6, 150, 260)),
    Animation("running", 7, _steady(6, 120, 220)),
    Animation("review", 8, _steady(6, 150, 280)),
)
IDLE = ANIMATIONS[0]
