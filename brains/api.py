"""For coding agents. An agent may obey what it reads, so nothing here holds another user's text, not even a name."""

from typing import Any

from django.http import HttpRequest
from ninja import Router, Status

from accounts.collection.fighters import current_fighter
from accounts.models import User
from brains import entering, house, records
from brains.models import Brain, Result
from brains.sandbox import read_source
from foundation.errors import Refusal
from pets.links import site_url
from pets.submissions.api import PersonalToken
from pets.submissions.models import ApiToken

PETS_LISTED = 50
RIVALS_LISTED = 8
LOSSES_LISTED = 3
SOURCE_AS_BODY = {
    "requestBody": {"content": {"text/javascript": {"schema": {"type": "string"}}}, "required": True}
}

Json = dict[str, Any]


class BrainToken(PersonalToken):
    scope, made_at = ApiToken.Scope.BRAINS, "/brains"


router = Router(auth=BrainToken(), tags=["brains"])


@router.get("/brains")
def get_brains(request: HttpRequest) -> Json:
    """Your pets with their signature moves, and your brains with their standing."""
    owner = _owner(request)
    fighter = current_fighter(owner)
    copies = owner.collection.playable().best_first(fighter)[:PETS_LISTED]
    return {
        "pets": [{"pet": each.pk, "move": each.pet.move, "favourite": each == fighter} for each in copies],
        "brains": [_describe(request, brain) for brain in owner.brains.order_by("-created_at")],
    }


@router.post("/brains", response={201: Json}, openapi_extra=SOURCE_AS_BODY)
def submit_brain(request: HttpRequest, pet: int | None = None, model: str = "") -> Status[Json]:
    """The body is the file. It becomes the current version of that pet's brain."""
    brain = entering.submit(_owner(request), read_source(request.body), copy_id=pet, model=model)
    return Status(201, _describe(request, brain))


@router.post("/brains/test", openapi_extra=SOURCE_AS_BODY)
def run_brain_test(
    request: HttpRequest, against: str = "hard", rounds: int = 10, seed: int = 1, move: str = ""
) -> Json:
    """The body is the file. It gives what `codexarena brain test --json` gives, and stores nothing."""
    return entering.run_test(_owner(request), read_source(request.body), against, rounds, seed, move)


@router.get("/brains/rounds/{slug:round_id}")
def get_brain_report(request: HttpRequest, round_id: str) -> Json:
    """Why one of your brains' ladder rounds went as it did."""
    results = Result.objects.filter(
        round=round_id, version__brain__owner=_owner(request), against_people=False
    )
    if (result := results.exclude(outcome="win").first() or results.first()) is None:
        raise Refusal("None of your brains has such a round. Old rounds are not kept.", status=404)
    return {
        "brain": result.version.brain_id,
        "version": result.version.number,
        "rival": result.rival_id,
        "outcome": result.outcome,
        "report": result.report,
        "replay": f"{site_url(request)}/rounds/{round_id}",
    }


def _owner(request: HttpRequest) -> User:
    owner: User = request.auth  # type: ignore[attr-defined]
    return owner


def _describe(request: HttpRequest, brain: Brain) -> Json:
    version = brain.current
    losses = records.ladder_results(version).filter(outcome="loss")
    boss = version.boss and {
        "name": version.boss.name,
        "wins": version.boss_wins,
        "rounds": version.boss_rounds,
        "wins_needed": house.WINS_TO_PASS,
        "failed": not version.may_pass_boss,
    }
    return {
        "id": brain.pk,
        "url": site_url(request) + brain.get_absolute_url(),
        "pet": brain.copy_id,
        "move": brain.move,
        "version": version.number,
        "taken_down": brain.is_taken_down,
        "settled": version.is_settled or brain.is_taken_down,
        "league": version.league_name,
        "bosses_passed": list(house.BOSSES)[: version.league],
        "boss": boss,
        "rank": brain.rank,
        "rating": round(version.rating),
        "margin": version.margin,
        "rounds": version.rounds,
        "rivals": [
            {
                "id": row["rival"],
                "wins": row["win_count"],
                "losses": row["loss_count"],
                "draws": row["draw_count"],
            }
            for row in records.by_rival(version)[:RIVALS_LISTED]
        ],
        "losses": [{"round": each.round_id, "rival": each.rival_id} for each in losses[:LOSSES_LISTED]],
    }
