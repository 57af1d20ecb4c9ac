"""How every benchmark ends: its figures, the targets that it missed, and its exit status."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

Figures = Mapping[str, Any]


@dataclass(frozen=True)
class Target:
    words: str
    is_met_by: Callable[[Any], bool]


def exactly(wanted: float) -> Target:
    return Target(str(wanted), lambda figure: figure == wanted)


def at_most(limit: float) -> Target:
    return Target(f"{limit:g} or less", lambda figure: figure <= limit)


def at_least(limit: float) -> Target:
    return Target(f"{limit:g} or more", lambda figure: figure >= limit)


def under(limit: float) -> Target:
    return Target(f"under {limit:g}", lambda figure: figure < limit)


def over(limit: float) -> Target:
    return Target(f"over {limit:g}", lambda figure: figure > limit)


def between(low: float, high: float) -> Target:
    return Target(f"{low:g} to {high:g}", lambda figure: low <= figure <= high)


def make_parser(name: str, description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=f"python -m benchmarks.{name}", description=description)
    parser.add_argument("--json", action="store_true", help="end with the figures as one line of JSON")
    return parser


def report(figures: Figures, targets: Mapping[str, Target], *, as_json: bool) -> int:
    """Prints the figures and the misses, and returns the exit status.

    A target names its figures by a pattern, such as `boards.*.median_ms`, and misses if there are none.
    A count called `refused` must be zero, because the timings beside it are otherwise those of less work.
    """
    flat = dict(_flatten(figures))
    refusals = {name: exactly(0) for name in flat if name.rpartition(".")[2] == "refused"}
    missed = {
        name: target
        for pattern, target in {**targets, **refusals}.items()
        for name in [each for each in flat if fnmatchcase(each, pattern)] or [pattern]
        if flat.get(name) is None or not target.is_met_by(flat[name])
    }
    print(
        json.dumps({**figures, "missed": list(missed)}) if as_json else "\n".join(_lines(figures)), flush=True
    )
    for name, target in missed.items():
        figure = "was not measured" if flat.get(name) is None else f"is {flat[name]}"
        print(f"MISSED: {name} {figure}, and its target is {target.words}.", file=sys.stderr)
    return 1 if missed else 0


def _flatten(figures: Figures, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in figures.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def _lines(figures: Figures) -> Iterator[str]:
    width = max(map(len, figures), default=0)
    for name, value in figures.items():
        if isinstance(value, dict):
            is_table = value and all(isinstance(row, dict) for row in value.values())
            yield name
            yield from (f"  {line}" for line in (_table(value) if is_table else _lines(value)))
        else:
            yield f"{name:{width}}  {value}"


def _table(rows: Mapping[str, Figures]) -> Iterator[str]:
    """The labels come last, where a long address or a wide character moves no column."""
    headings = list(next(iter(rows.values())))
    yield "  ".join(f"{heading:>6}" for heading in headings)
    for label, row in rows.items():
        yield "  ".join([*(f"{row[heading]!s:>{max(6, len(heading))}}" for heading in headings), label])
