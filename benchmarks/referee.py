"""The CPU time that the referee's replay needs for the longest round. It has no target."""

import random
import sys
import time
from typing import Any
from unittest.mock import patch

from django.conf import settings

from arena import engine
from arena.quickjs import Interpreter
from benchmarks.report import make_parser, report
from harness.site import ROOT

STATIC = ROOT / "static"
HARD = 3
# The server keeps one snapshot of four, and a host sends one every three ticks.
SAMPLED_TICKS = range(0, engine.MAX_TICKS, 12)
# The zone ends a real round early, so these pets get more health than it can take.
UNDYING = """
const {createState} = rules;
rules = {...rules, createState(setup) {
  const state = createState(setup);
  for (const fighter of state.fighters) fighter.health = fighter.maxHealth = 1000000;
  return state;
}};
null
"""
load_rules = engine.load_rules


def undying_rules(*where: Any) -> Interpreter:
    interpreter = load_rules(*where)
    interpreter.evaluate(UNDYING)
    return interpreter


def cpu_seconds(setup: dict[str, Any], log: list[list[int]]) -> float:
    started = time.process_time()
    with patch.object(engine, "load_rules", undying_rules):
        outcome = engine.replay(engine.CURRENT_RULES, setup, log, SAMPLED_TICKS)
    if outcome.ticks != engine.MAX_TICKS:
        raise SystemExit(f"The round in the {setup['map']} ended after only {outcome.ticks} ticks.")
    return round(time.process_time() - started, 2)


def main() -> int:
    parser = make_parser("referee", __doc__)
    options = parser.parse_args()
    settings.configure(STATIC_DIR=STATIC)
    moves, arenas = load_rules(engine.CURRENT_RULES, STATIC).evaluate("[rules.MOVES, rules.MAPS]")
    stats = dict.fromkeys(("power", "speed", "defense", "stamina"), 50)
    dice, slots = random.Random(1), range(engine.MAX_FIGHTERS)
    # 255 would be a forfeit.
    fullest_log = [[tick, slot, dice.randrange(255)] for tick in range(engine.MAX_TICKS) for slot in slots]
    figures = {}
    for name, bot, log in (("hard_bots_s", HARD, []), ("people_s", 0, fullest_log)):
        fighters = [{"stats": stats, "bot": bot, "move": moves[slot]} for slot in slots]
        figures[name] = {
            arena: cpu_seconds({"seed": 1, "map": arena, "fighters": fighters}, log) for arena in arenas
        }
    return report(figures, {}, as_json=options.json)


if __name__ == "__main__":
    sys.exit(main())
