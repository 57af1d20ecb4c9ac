from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from arena.engine import CURRENT_RULES
from pets.moves import MOVES
from solo import lesson
from solo.casting import pets_for
from solo.views.briefing import unrecorded


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    pets = pets_for([lesson.LENT, lesson.COACH.pet])
    context = {
        "lent": pets[lesson.LENT],
        "coach": pets[lesson.COACH.pet],
        "move": MOVES[lesson.MOVE],
        "fight": {"rules": CURRENT_RULES} | unrecorded(lesson.TRIAL, pets, pets[lesson.LENT], lesson.setup()),
    }
    return render(request, "solo/lesson.html", context)
