from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from arena.kinds import kind_named
from arena.models import Fighter, Round
from arena.rounds import input_log
from arena.serializers import describe_round, with_cast
from foundation.errors import Refusal


def judged_round(round_id: str) -> Round:
    round_ = get_object_or_404(Round.objects.prefetch_related(with_cast()), pk=round_id.replace("\0", ""))
    if round_.status == Round.Status.VOID:
        raise Refusal(round_.void_notice, status=410)
    if round_.status != Round.Status.JUDGED:
        raise Refusal("This round is still being fought. Its replay will be here when it ends.", status=404)
    return round_


@require_safe
def replay(request: HttpRequest, round_id: str) -> HttpResponse:
    round_ = judged_round(round_id)
    tape = describe_round(round_) | {"log": input_log.entries(round_.log)}
    best = min(
        round_.fighters.all(), key=lambda fighter: (not fighter.won, fighter.place or 0, bool(fighter.bot))
    )
    context = {"round": round_, "replay": tape, "headline": _headline(best)}
    if way_back := kind_named(round_.kind).way_back(round_):
        context["exit_url"], context["exit_label"] = way_back
    return render(request, "arena/replay.html", context)


def _headline(best: Fighter) -> str:
    if best.team is None or "trial" in best.round.setup:
        return f"Watch {best.name} fight"
    return f"Watch {best.name} fight for team {best.team_letter}"
