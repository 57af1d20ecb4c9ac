"""Says in under 2 KB why a duel went as it did. It holds no text of another user's. This needs no Django."""

import hashlib
import json
from collections import Counter
from collections.abc import Sequence

from brains.duels import Json
from pets.format import clean_text

LAST_WOUNDS = 5
FIRST_FAULTS = 2
MOST_BYTES = 2000
CAUSES = {
    "hit": "plain attacks",
    "counter": "counters",
    "block": "blocked blows",
    "break": "broken guards",
    "signature": "signature moves",
    "hazard": "hazards",
    "burn": "the zone",
    "fade": "fading",
}


def result_of(played: Json, slot: int) -> str:
    winner = played["outcome"]["winner"]
    return "draw" if winner is None else "win" if winner == slot else "loss"


def report_on(played: Json, slot: int) -> str:
    own, rival = played["stories"][slot], played["stories"][1 - slot]
    moves = [each["move"] for each in played["setup"]["fighters"]]
    lines = [
        f"A {result_of(played, slot)} at tick {played['outcome']['ticks']}, in the {played['setup']['map']}, "
        f"with {moves[slot]} against {moves[1 - slot]}. Health left: you {own['health']}, foe {rival['health']}.",
        f"You lost health to: {_by_cause(own['wounds'])}.",
        f"The foe lost health to: {_by_cause(rival['wounds'])}.",
    ]
    if wounds := own["wounds"][-LAST_WOUNDS:]:
        lines.append("Your last wounds:")
        lines += [f"  tick {w['tick']}: {w['lost']} to {_cause(w)}, pressing {w['doing']}" for w in wounds]
    if faults := own["faults"]:
        lines.append(f"Turns that failed: {len(faults)}.{' You forfeited.' * faults[-1]['isFatal']}")
        shown = {(each["line"], each["message"]): each for each in reversed(faults)}
        for fault in sorted(shown.values(), key=lambda each: each["tick"])[:FIRST_FAULTS]:
            where = f", line {fault['line']}" if fault["line"] else ""
            lines.append(f"  tick {fault['tick']}{where}: {clean_text(fault['message'])}")
    if any(each["isFatal"] for each in rival["faults"]):
        lines.append("The foe’s brain failed, and forfeited.")
    if printed := own.get("printed"):
        lines += [
            "The end of your console, by tick:",
            *(f"  {clean_text(line)}" for line in printed.splitlines()),
        ]
    return "\n".join(lines).encode(errors="replace")[:MOST_BYTES].decode(errors="ignore")


def summarise(duels: Sequence[Json]) -> Json:
    """A series, from the side of the brain in each duel's `slot`."""
    results = [result_of(each, each["slot"]) for each in duels]
    stories = [each["stories"][each["slot"]] for each in duels]
    by_arena = Counter(
        each["setup"]["map"] for each, result in zip(duels, results, strict=True) if result == "loss"
    )
    failed = [each for each, story in zip(duels, stories, strict=True) if story["faults"]]
    lost = [each for each, result in zip(duels, results, strict=True) if result == "loss"]
    shown = [*failed, *lost, *duels][0]
    return {
        "wins": results.count("win"),
        "losses": results.count("loss"),
        "draws": results.count("draw"),
        "faults": len(failed),
        "digest": hashlib.sha256(json.dumps([each["log"] for each in duels]).encode()).hexdigest(),
        "losses_by_arena": dict(by_arena),
        "health_lost_a_round": _by_cause(
            [wound for story in stories for wound in story["wounds"]], len(duels)
        ),
        "report": report_on(shown, shown["slot"]),
    }


def _cause(wound: Json) -> str:
    return CAUSES.get(wound["to"], "other blows")


def _by_cause(wounds: list[Json], rounds: int = 1) -> str:
    totals: Counter[str] = Counter()
    for wound in wounds:
        totals[_cause(wound)] += wound["lost"]
    return ", ".join(f"{cause} {lost / rounds:.0f}" for cause, lost in totals.most_common()) or "nothing"
