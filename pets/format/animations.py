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
BY_NAME = {animation.name: animation for animation in ANIMATIONS}
STATES = tuple(BY_NAME)

SHEET_WIDTH = COLUMNS * CELL_WIDTH
ROWS_BY_VERSION = {1: 9, 2: 11}

Box = tuple[int, int, int, int]


def sheet_size(version: int) -> tuple[int, int]:
    return SHEET_WIDTH, ROWS_BY_VERSION[version] * CELL_HEIGHT


VERSION_BY_SIZE = {sheet_size(version): version for version in ROWS_BY_VERSION}


def cell_box(row: int, column: int) -> Box:
    left, top = column * CELL_WIDTH, row * CELL_HEIGHT
    return left, top, left + CELL_WIDTH, top + CELL_HEIGHT


def row_name(row: int) -> str:
    """Version 2 adds two rows of look directions under the nine animations."""
    return ANIMATIONS[row].name if row < len(ANIMATIONS) else "look"


def used_columns(row: int, version: int) -> range:
    if row >= len(ANIMATIONS):
        return range(COLUMNS)
    neutral_frame = version == 2 and row == IDLE.row
    return range(ANIMATIONS[row].frames + neutral_frame)
