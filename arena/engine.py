"""Runs the browser's own rule modules on the server, under QuickJS. A replay is work for a worker."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings

from arena.quickjs import Interpreter, ScriptError
from foundation.assets import STATIC_DIR
from foundation.errors import Refusal

CURRENT_RULES = 3
TICK_RATE = 60
MAX_TICKS = 6000
MAX_FIGHTERS = 8
# The rules stop by themselves at MAX_TICKS, which leaves the log as the only thing that could grow.
MAX_LOG_ENTRIES = MAX_TICKS * MAX_FIGHTERS


@dataclass(frozen=True)
class Placing:
    place: int
    damage: int
    knockouts: int
    out_tick: int | None


@dataclass(frozen=True)
class Outcome:
    winner: int | None
    """The winning slot of a free-for-all, or None."""
    ticks: int
    fighters: tuple[Placing, ...]
    state: str
    """The final state, as the text that JSON.stringify gives in a browser."""
    winners: tuple[int, ...] = ()
    """The winning slots, in any mode. A draw has none."""
    health_lost: tuple[int, ...] = ()
    snapshots: dict[int, bytes] = field(default_factory=dict, compare=False, repr=False)
    """The state that an honest host's snapshot holds, at each tick that was asked for."""
    trial: dict[str, Any] = field(default_factory=dict)
    """The `stars`, `score` and `health` of slot 0, if the setup has a trial."""
    totals: tuple[dict[str, int], ...] = field(default=(), compare=False)
    """By slot, at the end: `health`, `maxHealth`, `lost`, `blocks`, `slams`, `revives` and `stars`."""


def replay(
    version: int, setup: dict[str, Any], log: Sequence[Sequence[int]], snapshot_ticks: Iterable[int] = ()
) -> Outcome:
    """Play a round to its end from its log of `[tick, slot, bits]`."""
    if len(log) > MAX_LOG_ENTRIES:
        raise Refusal(  # English
            f"A round's log holds at most {MAX_LOG_ENTRIES} entries, and this has {len(log)}."
        )
    wanted = sorted(set(snapshot_ticks))
    interpreter = load_rules(version, Path(settings.STATIC_DIR))
    interpreter.import_as("referee", settings.STATIC_DIR / "arena/rules/referee.js")
    try:
        result = interpreter.evaluate(
            "referee.play(rules, values)", setup=setup, log=[list(entry) for entry in log], ticks=wanted
        )
    except ScriptError as error:
        raise Refusal(f"The round cannot be replayed: {str(error).splitlines()[0]}") from error  # English
    outcome = result["outcome"]
    return Outcome(
        winner=outcome["winner"],
        ticks=outcome["ticks"],
        fighters=tuple(
            Placing(each["place"], each["damage"], each["knockouts"], each["outTick"])
            for each in outcome["fighters"]
        ),
        state=result["state"],
        winners=tuple(outcome["winners"]),
        trial=outcome.get("trial", {}),
        health_lost=tuple(each["lost"] for each in result["totals"]),
        totals=tuple(result["totals"]),
        snapshots={
            tick: text.encode("latin-1") for tick, text in zip(wanted, result["snapshots"], strict=True)
        },
    )


def snapshots(
    version: int, setup: dict[str, Any], log: Sequence[Sequence[int]], ticks: Iterable[int]
) -> dict[int, bytes]:
    """The state that an honest host's snapshot holds at each of these ticks."""
    return replay(version, setup, log, ticks).snapshots


def load_rules(version: int, static_dir: Path, *, adapted: bool = False) -> Interpreter:
    """A fresh interpreter whose global `rules` is that version's module, or if `adapted`, what pages get for it."""
    folder = static_dir / "arena" / "rules"
    if not (folder / f"v{version:d}").is_dir():
        raise Refusal(f"This site has no version {version} of the rules.")  # English
    interpreter = Interpreter()
    interpreter.import_as(
        "rules", folder / ("v1-adapter.js" if adapted and version == 1 else f"v{version:d}/index.js")
    )
    return interpreter


@cache
def facts() -> dict[str, Any]:
    """The figures of the current rules that the guides quote. bundle.js writes them, from source/facts.js."""
    return dict(json.loads((STATIC_DIR / "arena/rules/facts.json").read_bytes()))
