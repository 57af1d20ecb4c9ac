"""The lesson's fight. Its steps are in static/arena/lesson/, and nothing of it is recorded."""

from solo.trials import PLAIN_STATS, Json, Member, Trial

LENT = "multithread"
MOVE = "fireball"
"""It aims itself, from any distance."""
COACH = Member("quacktrace", role={"health": 70, "might": 80, "pace": 85, "rest": 300})
TRIAL = Trial(arena_name="ring", cast=(COACH,), goals=(), twist_names=("calm", "famine"))
SEED = 0
"""With it, the player starts on the left."""


def setup() -> Json:
    """The page holds the coach's buttons, so to the rules it is no bot."""
    designed = TRIAL.setup(SEED, PLAIN_STATS, MOVE)
    return designed | {"fighters": [fighter | {"bot": 0} for fighter in designed["fighters"]]}
