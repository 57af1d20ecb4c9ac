"""Plays brains against each other and against bots. The command and the ladder both use this. It needs no Django."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from arena.arenas import ARENAS
from arena.engine import CURRENT_RULES, load_rules
from brains.house import BOSSES
from brains.sandbox import Fault, Sandbox
from foundation.assets import STATIC_DIR
from pets.moves import MOVES
from pets.stats import EVEN_STATS

Json = dict[str, Any]

BOTS = {"easy": 1, "normal": 2, "hard": 3}


@dataclass(frozen=True)
class Contender:
    """A brain's source, or a bot's level. With no `move`, it gets each in turn."""

    source: str = ""
    bot: int = 0
    move: str = ""


def rival_named(name: str) -> Contender | None:
    if boss := BOSSES.get(name):
        return Contender(boss.source, move=boss.move)
    return Contender(bot=BOTS[name]) if name in BOTS else None


def play_duels(own: Contender, rival: Contender, seed: int, numbers: range) -> list[Json]:
    return [play_duel(own, rival, seed, number) for number in numbers]


def play_duel(own: Contender, rival: Contender, seed: int, number: int) -> Json:
    """One of a series. Each two in a row share their luck and their arena, and swap seats. `slot` is `own`'s."""
    pairing, slot = divmod(number, 2)
    luck = int.from_bytes(hashlib.sha256(f"{seed} {pairing}".encode()).digest()[:4])
    dealt = list(MOVES)[(seed + pairing) % len(MOVES)]
    seated = [rival, own] if slot else [own, rival]
    setup = {
        "seed": luck,
        "map": list(ARENAS)[(seed + pairing) % len(ARENAS)],
        "fighters": [
            {"stats": asdict(EVEN_STATS), "bot": each.bot, "move": each.move or dealt} for each in seated
        ],
    }
    return play_round(setup, {at: each.source for at, each in enumerate(seated) if not each.bot}) | {
        "slot": slot
    }


def play_round(
    setup: Json, sources: dict[int, str], others: Sequence[Sequence[int]] = (), rules: int = CURRENT_RULES
) -> Json:
    """`sources` is by slot, and the other people follow the log `others`. The result's `log` is the brains' alone."""
    table = load_rules(rules, STATIC_DIR)
    table.import_as("duels", STATIC_DIR / "brains/duel.js")
    lucks = table.evaluate(
        "(globalThis.duel = new duels.Duel(rules, values.setup, values.slots, values.others)).lucks",
        setup=setup,
        slots=list(sources),
        others=others,
    )
    boxes = [Sandbox() for _ in sources]
    failures = [
        box.load(source, luck) for box, source, luck in zip(boxes, sources.values(), lucks, strict=True)
    ]
    answers: list[int | Fault | None] = [None] * len(boxes)
    while views := table.run(f"duel.advance({json.dumps(answers)}).map((view) => view + '\\n').join('')"):
        asked = zip(boxes, views.splitlines(), failures, strict=True)
        answers = [(failure or box.think(view)) if view else None for box, view, failure in asked]
    result: Json = table.evaluate("duel.result()")
    for slot, box in zip(sources, boxes, strict=True):
        result["stories"][slot]["printed"] = box.printed()
    return result | {"setup": setup}
