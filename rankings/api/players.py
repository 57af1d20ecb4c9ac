# ruff: noqa: N815 (the API's names are in camel case)
from datetime import datetime

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Field, Query
from pydantic import BaseModel

from accounts.models import User
from arena.scoring.leaderboard import account_named, rank_of
from foundation.errors import Refusal
from pets.api.schemas import Error, QueryString
from pets.links import site_url
from pets.models import Pet
from rankings import boards, records
from rankings.api.routing import read
from rankings.models import Rating


class PlayerQuery(QueryString):
    rival: str = Field("", description="A handle. `headToHead` then holds only that account.")


class RatingPointOut(BaseModel):
    round: str
    at: datetime
    rating: int


class RatingOut(BaseModel):
    number: int
    provisional: bool
    tier: str | None
    rank: int | None
    rounds: int
    history: list[RatingPointOut] = Field(description=f"The latest {records.RATINGS}, oldest first.")


class BadgeOut(BaseModel):
    season: str
    rank: int
    badge: str


class HeadToHeadOut(BaseModel):
    handle: str
    ahead: int
    behind: int
    level: int


class Tally(BaseModel):
    rounds: int
    wins: int


class PetTally(Tally):
    id: str


class PlayerTally(Tally):
    handle: str


class PlayerOut(BaseModel):
    handle: str
    url: str
    rank: int
    points: int
    wins: int
    rating: RatingOut | None
    badges: list[BadgeOut]
    headToHead: list[HeadToHeadOut]
    pets: list[PetTally]


class OnePlayer(BaseModel):
    player: PlayerOut


class PetRecordOut(Tally):
    bestPlayers: list[PlayerTally]


def find_player(handle: str) -> User:
    if user := account_named(handle):
        return user
    raise Refusal("There is no player with that handle.", status=404)


@read("/players/{handle}", response={200: OnePlayer, 404: Error}, summary="Get one player")
def get_player(request: HttpRequest, handle: str, query: Query[PlayerQuery]) -> OnePlayer:
    """What their profile shows."""
    user = find_player(handle)
    rivals = records.head_to_head(user, find_player(query.rival) if query.rival else None)
    player = PlayerOut(
        handle=user.handle,
        url=site_url(request) + user.get_absolute_url(),
        rank=rank_of(user),
        points=user.points,
        wins=user.wins,
        rating=_rating(user),
        badges=[
            BadgeOut(season=each.season_id, rank=each.rank, badge=each.badge) for each in records.badges(user)
        ],
        headToHead=[
            HeadToHeadOut(handle=each.rival.handle, ahead=each.ahead, behind=each.behind, level=each.level)
            for each in rivals
        ],
        pets=[
            PetTally(id=each.pet.slug, rounds=each.rounds, wins=each.wins)
            for each in records.results_by_pet(user)
            if each.pet.is_public
        ],
    )
    return OnePlayer(player=player)


@read("/pets/{slug:pet_id}/record", response={200: PetRecordOut, 404: Error}, summary="Get a pet’s results")
def get_pet_record(request: HttpRequest, pet_id: str) -> PetRecordOut:
    """Only rounds with people on two sides count."""
    pet = get_object_or_404(Pet.objects.public(), slug=pet_id)
    total = records.pet_total(pet)
    best = [
        PlayerTally(handle=each.user.handle, rounds=each.rounds, wins=each.wins)
        for each in records.best_players(pet)
    ]
    return PetRecordOut(rounds=total.rounds, wins=total.wins, bestPlayers=best)


def _rating(user: User) -> RatingOut | None:
    rating = Rating.objects.filter(user=user).first()
    if rating is None:
        return None
    return RatingOut(
        number=rating.number,
        provisional=rating.is_provisional,
        tier=None if rating.is_provisional else rating.tier,
        rank=boards.rank_by_rating(rating),
        rounds=rating.rounds,
        history=[
            RatingPointOut(round=each.round_id, at=each.at, rating=each.number)
            for each in records.rating_history(user)
        ],
    )
