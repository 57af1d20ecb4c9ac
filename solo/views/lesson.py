"""The lesson's page and its fight. Its steps are in static/arena/lesson/, and nothing of it is recorded."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from arena.engine import CURRENT_RULES
from pets.moves import MOVES
from solo.casting import pets_for
from solo.trials import PLAIN_STATS, Json, Member, Trial
from solo.views.briefing import unrecorded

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


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    pets = pets_for([LENT, COACH.pet])
    context = {
        "lent": pets[LENT],
        "coach": pets[COACH.pet],
        "move": MOVES[MOVE],
        "fight": {"rules": CURRENT_RULES} | unrecorded(TRIAL, pets, pets[LENT], setup()),
    }
    return render(request, "solo/lesson.html", context)
