"""Notices a run that repeats an earlier one's inputs.

A challenge's seed is the same for everyone and its replays are public, so a program could send a winning log again in
real time. Logs are easy to pad with keys that do nothing, so runs are compared by where their inputs led: the pets'
places and health after the opening seconds, and at the end.
"""

import hashlib
import json
from itertools import pairwise

from django.db.models import Q

from arena import engine
from arena.rounds import input_log
from solo.models import Challenge, Run
from solo.trials import COUNTDOWN_TICKS

OPENING_ENDS = COUNTDOWN_TICKS + 8 * engine.TICK_RATE
# Two people who only hold a key or two do play the same fight. With this many turns, timed to the tick, they do not.
FEWEST_TURNS = 6


def is_a_copy(run: Run, challenge: Challenge, outcome: engine.Outcome) -> bool:
    """If it is not, this leaves its prints on `run`, for later runs to be compared with."""
    round_, log = run.round, input_log.entries(run.round.log)
    stop = (OPENING_ENDS, 0, input_log.forfeit_byte(round_.rules))
    opened = engine.replay(
        round_.rules, round_.setup, [*(each for each in log if each[0] < OPENING_ENDS), stop]
    )
    opening, ending = _print_of(opened), _print_of(outcome)
    if challenge.runs.filter(Q(opening=opening) | Q(ending=ending)).exists():
        return True
    run.opening = opening if _turns(log, OPENING_ENDS) >= FEWEST_TURNS else ""
    run.ending = ending if _turns(log, outcome.ticks) >= FEWEST_TURNS else ""
    return False


def _print_of(outcome: engine.Outcome) -> str:
    pets = [[each[name] for name in ("x", "y", "lost")] for each in json.loads(outcome.state)["fighters"]]
    return hashlib.blake2b(json.dumps([outcome.ticks, pets]).encode(), digest_size=16).hexdigest()


def _turns(log: list[tuple[int, int, int]], until: int) -> int:
    ways = [bits & input_log.DIRECTIONS for tick, _, bits in log if COUNTDOWN_TICKS <= tick < until]
    return sum(one != other for one, other in pairwise(ways))
