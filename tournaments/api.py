# ruff: noqa: N815 (the API's names are in camel case)
"""Tournaments in the public API. `codexarena.urls` attaches `router`."""

from collections.abc import Callable
from datetime import datetime, timedelta
from math import ceil
from typing import Any, Literal
from zoneinfo import available_timezones

from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils import timezone
from ninja import Body, Field, Query, Router, Status
from pydantic import AwareDatetime, BaseModel

from accounts.models import User
from arena.rooms import settings
from foundation.errors import Refusal
from pets.api.cors import public_read
from pets.api.schemas import MAX_PAGE_SIZE, QueryString
from pets.links import site_url
from pets.submissions.api import PersonalToken
from pets.submissions.models import ApiToken
from tournaments import organising
from tournaments.forms import ROOM_SETTINGS, SMALLEST_HEAT, checked_name, why_not_at
from tournaments.models import Entry, Tournament
from tournaments.models.tournaments import FEWEST_STAGES, MOST_STAGES, TournamentQuerySet
from tournaments.overview import Card, Overview

router = Router(tags=["tournaments"])


class TournamentQuery(QueryString):
    page: int = Field(1, ge=1, le=1_000_000, description="A page past the end is empty.")
    pageSize: int = Field(30, ge=1, le=MAX_PAGE_SIZE)
    status: Literal["open", "running", "finished", "cancelled"] | None = None


class TournamentOut(BaseModel):
    id: str
    name: str
    url: str
    organiser: str | None = Field(description="A handle.")
    format: str
    status: str
    startsAt: datetime
    endedAt: datetime | None
    waitSeconds: int = Field(description="How long a match waits for a player.")
    settings: dict[str, Any]
    entrantCount: int
    public: bool
    stages: int | None = Field(
        description="Of a Swiss one. Null until its start, unless the organiser chose."
    )
    weeklyIn: str | None = Field(description="The time zone in which it repeats every week.")


class TournamentChanges(BaseModel, extra="forbid"):
    """What is left out stays as it is."""

    name: str = Field("", min_length=1, max_length=60)
    format: Literal["duels", "heats", "swiss"] = "duels"
    stages: int | None = Field(None, ge=FEWEST_STAGES, le=MOST_STAGES, description="For the Swiss format.")
    public: bool = False
    startsAt: AwareDatetime | None = Field(None, description="Null means in five minutes.")
    waitSeconds: Literal[30, 60, 120, 300] = 60
    settings: dict[str, str | int] = Field({}, description=f"Any of {', '.join(ROOM_SETTINGS)}.")
    weeklyIn: str | None = Field(
        None, description="A time zone, such as Europe/Madrid, to repeat every week in."
    )


class NewTournament(TournamentChanges):
    name: str = Field(min_length=1, max_length=60)


class OrganiserToken(PersonalToken):
    scope = ApiToken.Scope.TOURNAMENTS


class TournamentPage(BaseModel):
    tournaments: list[TournamentOut]
    page: int
    pageSize: int
    total: int
    totalPages: int


class EntrantOut(BaseModel):
    id: int
    name: str
    handle: str | None = Field(description="Null for a visitor.")
    pet: str | None
    rating: int | None = Field(description="At the start.")
    seed: int | None
    place: int | None
    withdrew: bool


class ContenderOut(BaseModel):
    entrant: int | None = Field(description="Null until an earlier match fills it.")
    label: str
    wins: int
    rank: int | None
    goesOn: bool
    missed: bool


class MatchOut(BaseModel):
    id: int
    name: str
    stage: int
    status: str
    watchUrl: str | None
    contenders: list[ContenderOut]
    rounds: list[str] = Field(description="The ids of its judged rounds.")


class ActOut(BaseModel):
    kind: str
    text: str
    at: datetime


class TournamentDetail(TournamentOut):
    champion: int | None = Field(description="An entrant's id.")
    entrants: list[EntrantOut]
    matches: list[MatchOut]
    acts: list[ActOut] = Field(description="What the organiser did.")


@public_read("/tournaments", router=router, response=TournamentPage, summary="List the public tournaments")
def list_tournaments(request: HttpRequest, query: Query[TournamentQuery]) -> dict[str, Any]:
    """The latest start comes first."""
    return _page(request, Tournament.objects.listed(), query)


@router.get("/tournaments/mine", response=TournamentPage, auth=OrganiserToken(), summary="List your own")
def list_own_tournaments(request: HttpRequest, query: Query[TournamentQuery]) -> dict[str, Any]:
    """Those that you organise, listed or not."""
    return _page(request, _organiser(request).organised_tournaments.visible(), query)


@router.post("/tournaments", response={201: TournamentDetail}, auth=OrganiserToken(), summary="Make one")
def create_tournament(request: HttpRequest, body: Body[NewTournament]) -> Status[dict[str, Any]]:
    made = organising.create(_organiser(request), **_fields(body.model_dump()))
    return Status(201, get_tournament(request, made.pk))


def _page(request: HttpRequest, found: TournamentQuerySet, query: TournamentQuery) -> dict[str, Any]:
    if query.status:
        found = found.filter(status=query.status)
    first, total = (query.page - 1) * query.pageSize, found.count()
    shown = found.with_entrant_counts().select_related("organiser", "league").order_by("-starts_at", "pk")
    return {
        "tournaments": [
            _summary(request, each, each.entrant_count)  # type: ignore[attr-defined]
            for each in shown[first:][: query.pageSize]
        ],
        "page": query.page,
        "pageSize": query.pageSize,
        "total": total,
        "totalPages": ceil(total / query.pageSize),
    }


@public_read(
    "/tournaments/{tournament_id}", router=router, response=TournamentDetail, summary="Get one tournament"
)
def get_tournament(request: HttpRequest, tournament_id: str) -> dict[str, Any]:
    """Its id also opens one that is joined by link."""
    overview = Overview(Tournament.objects.find(tournament_id))
    return _summary(request, overview.tournament, len(overview.entries)) | {
        "champion": overview.champion and overview.champion.pk,
        "entrants": [_entrant(entry) for entry in overview.entries],
        "matches": [_match(request, card) for card in overview.cards],
        "acts": [ActOut(kind=act.kind, text=str(act), at=act.at) for act in overview.acts],
    }


@router.patch(
    "/tournaments/{tournament_id}", response=TournamentDetail, auth=OrganiserToken(), summary="Edit yours"
)
def edit_tournament(
    request: HttpRequest, tournament_id: str, body: Body[TournamentChanges]
) -> dict[str, Any]:
    """Once it has started, only its name can change. A new `startsAt` moves later weeks only with `weeklyIn`."""
    tournament, fields = Tournament.objects.find(tournament_id), _fields(body.model_dump(exclude_unset=True))
    if "settings" in fields:
        fields["settings"] = tournament.settings | fields["settings"]
    organising.edit(tournament.pk, _organiser(request), **fields)
    return get_tournament(request, tournament.pk)


def _organiser(request: HttpRequest) -> User:
    owner: User = request.auth  # type: ignore[attr-defined]
    return owner


def _fields(said: dict[str, Any]) -> dict[str, Any]:
    """As `organising` takes them, after the form's checks."""
    readers: dict[str, tuple[str, Callable[[Any], object]]] = {
        "name": ("name", checked_name),
        "format": ("format", str),
        "stages": ("stages_asked", lambda stages: stages),
        "public": ("is_public", bool),
        "startsAt": ("starts_at", _checked_start),
        "waitSeconds": ("wait", lambda seconds: timedelta(seconds=seconds)),
        "settings": ("settings", _checked_settings),
        "weeklyIn": ("weekly_in", _checked_zone),
    }
    fields = {}
    for name, value in said.items():
        field, read = readers[name]
        try:
            fields[field] = read(value)
        except ValidationError as error:
            raise Refusal(f"{name}: {error.messages[0]}") from None
    return fields


def _checked_start(start: datetime | None) -> datetime:
    if start and (problem := why_not_at(start)):
        raise ValidationError(problem)
    return start or timezone.now() + organising.SOON


def _checked_settings(chosen: dict[str, Any]) -> dict[str, Any]:
    if chosen.keys() - set(ROOM_SETTINGS):
        raise ValidationError(f"A tournament’s settings are {', '.join(ROOM_SETTINGS)}.")
    if chosen.get("seats") in range(SMALLEST_HEAT):
        raise ValidationError(f"A heat has at least {SMALLEST_HEAT} seats.")
    return chosen


def _checked_zone(zone: str | None) -> str:
    if zone and zone not in available_timezones():
        raise ValidationError("That is not the name of a time zone, such as Europe/Madrid.")
    return zone or ""


def _summary(request: HttpRequest, tournament: Tournament, entrants: int) -> dict[str, Any]:
    values, organiser = settings.values(tournament.any_room), tournament.organiser
    return {
        "id": tournament.pk,
        "name": tournament.name,
        "url": site_url(request) + tournament.get_absolute_url(),
        "organiser": organiser.handle if organiser and organiser.is_active else None,
        "format": tournament.format,
        "status": tournament.status,
        "startsAt": tournament.starts_at,
        "endedAt": tournament.ended_at,
        "waitSeconds": tournament.wait.seconds,
        "settings": {name: values[name] for name in ROOM_SETTINGS},
        "entrantCount": entrants,
        "public": tournament.is_public,
        "stages": (tournament.stages or tournament.stages_asked) if tournament.is_swiss else None,
        "weeklyIn": (tournament.league and tournament.league.zone) or None,
    }


def _entrant(entry: Entry) -> EntrantOut:
    return EntrantOut(
        id=entry.pk,
        name=entry.name,
        handle=entry.handle,
        pet=entry.pet.slug if entry.pet and entry.pet.is_public else None,
        rating=entry.rating,
        seed=entry.seed,
        place=entry.place,
        withdrew=bool(entry.gone),
    )


def _match(request: HttpRequest, card: Card) -> MatchOut:
    contenders = [
        ContenderOut(
            entrant=place.contender.entry_id,
            label=place.label,
            wins=place.contender.wins,
            rank=place.contender.rank,
            goesOn=place.contender.goes_on,
            missed=place.contender.missed,
        )
        for place in card.places
    ]
    return MatchOut(
        id=card.match.pk,
        name=card.match.name,
        stage=card.match.phase,
        status=card.match.status,
        watchUrl=site_url(request) + card.watch_url if card.watch_url else None,
        contenders=contenders,
        rounds=[each.pk for each in card.replays],
    )
