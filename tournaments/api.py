# ruff: noqa: N815 (the API's names are in camel case)
"""Tournaments in the public API. `codexarena.urls` attaches `router`."""

from datetime import datetime
from math import ceil
from typing import Any, Literal

from django.http import HttpRequest
from ninja import Field, Query, Router
from pydantic import BaseModel

from arena.rooms import settings
from pets.api.cors import public_read
from pets.api.schemas import MAX_PAGE_SIZE, QueryString
from pets.links import site_url
from tournaments.forms import ROOM_SETTINGS
from tournaments.models import Entry, Tournament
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
    found = Tournament.objects.listed()
    if query.status:
        found = found.filter(status=query.status)
    first, total = (query.page - 1) * query.pageSize, found.count()
    shown = found.with_entrant_counts().select_related("organiser").order_by("-starts_at", "pk")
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
