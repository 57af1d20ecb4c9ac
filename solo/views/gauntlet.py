from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from arena.engine import CURRENT_RULES
from arena.rooms.visitors import any_visitor_of
from arena.views.picker import picker
from foundation.errors import Refusal
from pets.models import Pet
from solo.casting import pets_for
from solo.daily.challenges import today_for
from solo.gauntlet.progress import Progress, progress_of
from solo.gauntlet.stages import CHAPTERS, FIRST_CLEAR_PAYS, STAGES, Chapter, Stage
from solo.runs import LENT_TO_VISITORS
from solo.stars import as_flags
from solo.trials import Json
from solo.views.briefing import briefing

# How far across the path each stop lies, in percent. It repeats.
WINDING = (30, 68, 32, 70, 46)


@dataclass(frozen=True)
class Stop:
    """A stage on the map."""

    stage: Stage
    pet: Pet
    stars: list[bool]
    is_open: bool
    along: int
    across: int


@require_safe
def map_page(request: HttpRequest) -> HttpResponse:
    progress = progress_of(request.user, any_visitor_of(request.session))
    pets = pets_for(stage.face for stage in STAGES.values())
    context = {
        "progress": progress,
        "stage_count": len(STAGES),
        "pays": FIRST_CLEAR_PAYS,
        "today": today_for(request.user),
        "chapters": [_chapter(chapter, progress, pets) for chapter in CHAPTERS],
    }
    return render(request, "solo/gauntlet.html", context)


@require_safe
@never_cache
def stage_page(request: HttpRequest, slug: str) -> HttpResponse:
    if (stage := STAGES.get(slug)) is None:
        raise Refusal(_("The gauntlet has no such stage."), status=404)
    progress, trial = progress_of(request.user, any_visitor_of(request.session)), stage.trial
    pets = pets_for([LENT_TO_VISITORS, *(member.pet for member in trial.cast)])
    names = ["", *(pets[member.pet].name for member in trial.cast)]
    following = next((each for each in STAGES.values() if each.number == stage.number + 1), None)
    context = briefing(trial, pets, progress.stars.get(slug, 0)) | {
        "stage": stage,
        "chapter": CHAPTERS[stage.chapter - 1],
        "idea": stage.idea.format(*names),
        "tip": stage.tip.format(*names),
        "progress": progress,
        "is_open": progress.is_open(stage),
        "following": following,
        "pays": 0 if slug in progress.stars else FIRST_CLEAR_PAYS,
    }
    fight: Json = {
        "rules": CURRENT_RULES,
        "goals": [goal.as_json() for goal in trial.goals],
        "start": reverse("solo:start_run", args=[slug]),
        "account": request.user.pk,
    }
    if request.user.is_authenticated:
        context |= picker(request)
        context["best"] = request.user.runs.filter(stage=slug, stars__gt=0).order_by("-score").first()
    else:
        context["lent"] = pets[LENT_TO_VISITORS]
    return render(request, "solo/stage.html", context | {"fight": fight})


def _chapter(chapter: Chapter, progress: Progress, pets: dict[str, Pet]) -> Json:
    stops = [
        Stop(
            stage,
            pets[stage.face],
            as_flags(progress.stars.get(stage.slug, 0)),
            progress.is_open(stage),
            along=round(100 * (index + 0.5) / len(chapter.stages)),
            across=WINDING[index % len(WINDING)],
        )
        for index, stage in enumerate(chapter.stages)
    ]
    flags = [flag for stop in stops for flag in stop.stars]
    return {"chapter": chapter, "stops": stops, "stars": sum(flags), "most_stars": len(flags)}
