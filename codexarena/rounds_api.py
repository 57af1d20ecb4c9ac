# ruff: noqa: N815 (the API's names are in camel case)
"""A round never tells its room's code, which would let strangers into a private room."""

from datetime import datetime
from functools import partial

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from django.http import HttpRequest
from ninja import Field, Query, Router
from pydantic import AwareDatetime, BaseModel

from arena.engine import TICK_RATE
from arena.kinds import unlisted_kinds
from arena.models import Fighter, Round
from arena.serializers import with_cast
from foundation.errors import Refusal
from pets.api.cors import public_read
from pets.api.schemas import Error, QueryString
from pets.links import site_url
from rankings.api.players import find_player
from tournaments.models import MatchRound, Tournament

router = Router(tags=["rounds"])
read = partial(public_read, router=router)


class RoundQuery(QueryString):
    player: str = Field("", description="A handle.")
    rated: bool | None = None
    tournament: str = Field("", description="A tournament's id.")
    since: AwareDatetime | None = Field(
        None, description="Launched at or after this time, such as 2027-01-08T18:00Z."
    )
    until: AwareDatetime | None = Field(None, description="Launched before this time.")
    before: str = Field("", description="The `next` of the previous answer.")
    pageSize: int = Field(20, ge=1, le=50)


class FighterOut(BaseModel):
    name: str
    handle: str | None = Field(description="Null for a bot, a visitor, or an account that is closed.")
    bot: bool
    pet: str | None = Field(description="Null unless the pet is public.")
    team: int | None
    place: int | None
    won: bool
    left: bool
    damage: int
    knockouts: int
    points: int
    rating: int | None
    ratingChange: int | None


class PartOf(BaseModel):
    id: str
    name: str
    match: str


class RoundOut(BaseModel):
    id: str
    url: str
    kind: str
    rated: bool
    rules: int
    arena: str | None
    startedAt: datetime
    endedAt: datetime | None
    seconds: float = Field(description="With the countdown.")
    fighters: list[FighterOut]
    tournament: PartOf | None = Field(
        description="One that only its link leads to is named only if you filter by it."
    )


class OneRound(BaseModel):
    round: RoundOut


class RoundPage(BaseModel):
    rounds: list[RoundOut]
    next: str | None


@read("/rounds", response={200: RoundPage, 400: Error, 404: Error}, summary="List rounds")
def get_rounds(request: HttpRequest, query: Query[RoundQuery]) -> RoundPage:
    """The judged rounds that show on some profile, latest launch first."""
    # Asked for the judged ones, SQLite would read them all from the index on status, and then sort them.
    rounds = _with_fighters().exclude(status__in=set(Round.Status) - {Round.Status.JUDGED})
    rounds = rounds.exclude(kind__in=unlisted_kinds())
    if query.player:
        rounds = rounds.filter(fighters__user=find_player(query.player))
    elif not query.tournament:
        rounds = rounds.filter(Exists(Fighter.objects.filter(round=OuterRef("pk"), user__is_active=True)))
    if query.rated is not None:
        rounds = rounds.filter(is_rated=query.rated)
    if query.tournament:
        rounds = rounds.filter(of_match__match__tournament=Tournament.objects.find(query.tournament))
    if query.since:
        rounds = rounds.filter(started_at__gte=query.since)
    if query.until:
        rounds = rounds.filter(started_at__lt=query.until)
    if query.before:
        rounds = rounds.filter(_launched_before(query.before))
    found = list(rounds.order_by("-started_at", "-pk")[: query.pageSize + 1])
    shown = found[: query.pageSize]
    return RoundPage(
        rounds=[_describe(request, each, knows_the_link=bool(query.tournament)) for each in shown],
        next=shown[-1].pk if len(found) > len(shown) else None,
    )


@read("/rounds/{round_id}", response={200: OneRound, 404: Error, 410: Error}, summary="Get one round")
def get_round(request: HttpRequest, round_id: str) -> OneRound:
    round_ = _with_fighters().filter(pk=round_id.replace("\0", "")).first()
    if round_ is None:
        raise Refusal("There is no such round.", status=404)
    if round_.status == Round.Status.VOID:
        raise Refusal(round_.void_notice, status=410)
    if round_.status != Round.Status.JUDGED:
        raise Refusal("This round is still being fought.", status=404)
    return OneRound(round=_describe(request, round_))


def _with_fighters() -> QuerySet[Round]:
    of_match = Prefetch("of_match", MatchRound.objects.select_related("match__tournament"))
    return Round.objects.defer("log", "samples").prefetch_related(with_cast(), of_match)


def _launched_before(round_id: str) -> Q:
    at = Round.objects.filter(pk=round_id.replace("\0", "")).values_list("started_at", flat=True).first()
    if at is None:
        raise Refusal("before: There is no such round.")
    return Q(started_at__lte=at) & ~Q(started_at=at, pk__gte=round_id)


def _part_of(round_: Round, knows_the_link: bool) -> PartOf | None:
    if not hasattr(round_, "of_match"):
        return None
    match = round_.of_match.match
    if match.tournament.is_hidden or not (match.tournament.is_public or knows_the_link):
        return None
    return PartOf(id=match.tournament.pk, name=match.tournament.name, match=match.name)


def _describe(request: HttpRequest, round_: Round, *, knows_the_link: bool = False) -> RoundOut:
    return RoundOut(
        id=round_.pk,
        url=site_url(request) + round_.get_absolute_url(),
        kind=round_.kind,
        rated=round_.is_rated,
        rules=round_.rules,
        arena=round_.setup.get("map"),
        startedAt=round_.started_at,
        endedAt=round_.ended_at,
        seconds=round(round_.ticks / TICK_RATE, 2),
        fighters=[_describe_fighter(each) for each in round_.fighters.all()],
        tournament=_part_of(round_, knows_the_link),
    )


def _describe_fighter(fighter: Fighter) -> FighterOut:
    user = fighter.player.user if fighter.player and fighter.user_id else None
    return FighterOut(
        name=fighter.name,
        handle=user.handle if user and user.is_active else None,
        bot=bool(fighter.bot),
        pet=fighter.pet.slug if fighter.pet and fighter.pet.is_public else None,
        team=fighter.team,
        place=fighter.place,
        won=fighter.won,
        left=fighter.left,
        damage=fighter.damage,
        knockouts=fighter.knockouts,
        points=fighter.points,
        rating=fighter.rating,
        ratingChange=fighter.rating_change,
    )
