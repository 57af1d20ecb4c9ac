"""The geometry of a profile's rating graph, in percent of its width and height."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor

MOST_GAPS = 4
STEPS = (25, 50, 100, 200, 500, 1000)


@dataclass(frozen=True)
class Graph:
    points: str
    """For an SVG polyline."""
    marks: list[int]
    """The ratings of evenly spaced lines, from the top edge to the bottom one."""
    last_y: str


def graph_of(numbers: Sequence[int]) -> Graph:
    """It takes two numbers or more."""
    for step in STEPS:
        low, high = floor((min(numbers) - 1) / step) * step, ceil((max(numbers) + 1) / step) * step
        if high - low <= MOST_GAPS * step:
            break
    heights = [f"{100 * (high - number) / (high - low):.1f}" for number in numbers]
    points = " ".join(f"{100 * index / (len(numbers) - 1):.1f},{y}" for index, y in enumerate(heights))
    return Graph(points, list(range(high, low - 1, -step)), heights[-1])
