from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from arena.kinds import kind_named
from arena.models import Fighter, Round
from arena.rounds import input_log
from arena.serializers import Json, describe_round, with_cast
from foundation.errors import Refusal
from pets.models import Pet


def judged_round(round_id: str) -> Round:
    round_ = get_object_or_404(Round.objects.prefetch_related(with_cast()), pk=round_id.replace("\0", ""))
    if round_.status == Round.Status.VOID:
        raise Refusal(round_.void_notice, status=410)
    if round_.status != Round.Status.JUDGED:
        raise Refusal(
            _("This round is still being fought. Its replay will be here when it ends."), status=404
        )
    return round_


@require_safe
def replay(request: HttpRequest, round_id: str) -> HttpResponse:
    round_ = judged_round(round_id)
    tape = describe_round(round_) | {"log": input_log.entries(round_.log)}
    if request.GET.get("format") == "json":
        return _for_clip(round_, tape)
    best = min(
        round_.fighters.all(), key=lambda fighter: (not fighter.won, fighter.place or 0, bool(fighter.bot))
    )
    context = {"round": round_, "replay": tape, "headline": _headline(best)}
    if way_back := kind_named(round_.kind).way_back(round_):
        context["exit_url"], context["exit_label"] = way_back
    return render(request, "arena/replay.html", context)


def credit_of(pet: Pet | None) -> Json | None:
    """What a clip says about a pet. One that was taken down is not shown, and so gets no credit."""
    if pet is None or not pet.is_playable:
        return None
    terms = ""
    if licence := pet.licence:
        terms = pet.attribution if licence.needs_attribution and pet.attribution else licence.name
    return {"artist": pet.credited_author, "licence": terms}


def _for_clip(round_: Round, tape: Json) -> JsonResponse:
    """static/arena/clips/types.js has the shape."""
    credited = [
        member | {"credit": credit_of(fighter.pet)}
        for member, fighter in zip(tape["cast"], round_.fighters.all(), strict=True)
    ]
    return JsonResponse(
        {"rules": tape["rules"], "setup": tape["setup"], "log": tape["log"], "cast": credited},
        headers={"Cache-Control": "no-store"},
    )


def _headline(best: Fighter) -> str:
    if best.team is None or "trial" in best.round.setup:
        return _("Watch %(name)s fight") % {"name": best.name}
    return _("Watch %(name)s fight for team %(team)s") % {"name": best.name, "team": best.team_letter}
