"""The requests of a gauntlet run, and the result of any run. Each answers in JSON."""

from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

from django.db.models import Q
from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST
from pydantic import BaseModel, Field, ValidationError

from arena.engine import MAX_TICKS
from arena.rooms import visitors
from foundation.errors import Refusal
from foundation.ratelimit import client_network
from solo import runs
from solo.models import Run
from solo.serializers import describe_result, describe_start
from solo.trials import Json

Tick = Annotated[int, Field(ge=0, le=MAX_TICKS)]


class Start(BaseModel):
    pet: Annotated[int, Field(ge=0, lt=2**63)] | None = None
    account: int | None = Field(None, description="Whom the page was made for.")


class Played(BaseModel):
    presses: list[tuple[Tick, Annotated[int, Field(ge=0, le=255)]]] = Field(max_length=MAX_TICKS)
    ticks: Tick


def _in_json(view: Callable[..., Json]) -> Callable[..., JsonResponse]:
    @never_cache
    @wraps(view)
    def answer(request: HttpRequest, **named: Any) -> JsonResponse:
        try:
            return JsonResponse(view(request, **named))
        except ValidationError as invalid:
            problem = invalid.errors()[0]
            return JsonResponse(
                {"error": f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}"}, status=400
            )
        except Refusal as refusal:
            return JsonResponse({"error": str(refusal)}, status=refusal.status)

    return answer


@require_POST
@_in_json
def start(request: HttpRequest, slug: str) -> Json:
    asked = Start.model_validate_json(request.body)
    if request.user.is_authenticated:
        return describe_start(runs.start_stage(request.user, slug, asked.pet))
    if asked.account:
        raise Refusal(_("You are signed out."), status=401)
    return describe_start(
        runs.start_stage(visitors.become_visitor(request.session, client_network(request)), slug)
    )


@require_http_methods(["GET", "POST"])
@_in_json
def run(request: HttpRequest, run_id: str) -> Json:
    """A POST hands a gauntlet run in. Until the referee has judged it, the answer's type is "waiting"."""
    theirs = Q(user=request.user.pk or 0) | Q(visitor=visitors.any_visitor_of(request.session) or 0)
    if (found := Run.objects.filter(theirs, pk=run_id).select_related("round").first()) is None:
        raise Refusal(_("You are signed out, or this run is somebody else’s."), status=401)
    if request.method == "POST":
        if not found.stage:
            raise Refusal("A daily run is reported over its socket.")  # English
        played = Played.model_validate_json(request.body)
        runs.hand_in(found, played.presses, played.ticks)
    return describe_result(found) if found.judged_at else {"type": "waiting"}
