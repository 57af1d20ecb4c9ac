# ruff: noqa: N815 (the API's names are in camel case)
import math
from datetime import datetime
from typing import Any, Literal

from django.http import HttpRequest
from django.utils import timezone
from ninja import Field, Query
from pydantic import BaseModel

from arena.scoring.boards import Board
from arena.scoring.leaderboard import total_board
from foundation.errors import Refusal
from pets.api.schemas import Error, QueryString
from rankings import boards
from rankings.api.players import find_player
from rankings.api.routing import read
from rankings.models import Season
from rankings.models.periods import badge_for
from rankings.periods import Period, season_of, week_of
from rankings.tiers import tier_of


class BoardQuery(QueryString):
    page: int = Field(1, ge=1, description="A page past the end is empty.")
    pageSize: int = Field(50, ge=1, le=100)
    player: str = Field("", description="A handle. The answer's `player` is then that account's row.")


class PeriodOut(BaseModel):
    id: str
    startsAt: datetime
    endsAt: datetime


class SeasonOut(PeriodOut):
    closedAt: datetime | None


class Seasons(BaseModel):
    seasons: list[SeasonOut]


class PointsRow(BaseModel):
    rank: int
    handle: str
    points: int
    wins: int
    badge: str | None = Field(description="Only in a closed season.")


class RatingRow(BaseModel):
    rank: int
    handle: str
    rating: int
    tier: str
    rounds: int


class BoardPage(BaseModel):
    period: PeriodOut | None
    standings: list[PointsRow] | list[RatingRow]
    player: PointsRow | RatingRow | None
    page: int
    pageSize: int
    total: int
    totalPages: int


@read("/rankings/{board}", response={200: BoardPage, 400: Error, 404: Error}, summary="Read a board")
def get_board(
    request: HttpRequest, board: Literal["total", "week", "season", "rating"], query: Query[BoardQuery]
) -> BoardPage:
    """`week` and `season` are the current ones. `rating` leaves out provisional ratings."""
    if board in ("total", "rating"):
        return _page(total_board() if board == "total" else boards.rating_board(), query)
    period = (week_of if board == "week" else season_of)(timezone.now())
    return _page(boards.period_board(period), query, period)


@read("/seasons", response=Seasons, summary="List seasons")
def get_seasons(request: HttpRequest) -> Seasons:
    """Every season in which somebody earned points, newest first."""
    seasons = Season.objects.all()
    return Seasons(seasons=[SeasonOut(**_dates(each.period), closedAt=each.closed_at) for each in seasons])


@read("/seasons/{month}", response={200: BoardPage, 400: Error, 404: Error}, summary="Read a season’s board")
def get_season(request: HttpRequest, month: str, query: Query[BoardQuery]) -> BoardPage:
    """`month` is such as `2026-02`. A closed season gives its final ranks and badges."""
    season = Season.objects.filter(month=month.replace("\0", "")).first()
    if season is None:
        raise Refusal("There is no such season. /api/seasons lists them.", status=404)
    return _page(boards.season_board(season), query, season.period, has_badges=bool(season.closed_at))


def _page(
    board: Board, query: BoardQuery, period: Period | None = None, *, has_badges: bool = False
) -> BoardPage:
    def row(rank: int, handle: str, score: int, tiebreak: int) -> Any:
        if board.score == "number":
            return RatingRow(rank=rank, handle=handle, rating=score, tier=tier_of(score), rounds=tiebreak)
        badge = badge_for(rank) if has_badges else ""
        return PointsRow(rank=rank, handle=handle, points=score, wins=tiebreak, badge=badge or None)

    own = None
    if query.player and (place := board.place_of((user := find_player(query.player)).pk)):
        own = row(place.rank, user.handle, place.score, place.tiebreak)
    total, start = len(board), (query.page - 1) * query.pageSize
    return BoardPage(
        period=PeriodOut(**_dates(period)) if period else None,
        standings=[
            row(each.rank, each.user.handle, each.score, each.tiebreak)
            for each in board[start : start + query.pageSize]
        ],
        player=own,
        page=query.page,
        pageSize=query.pageSize,
        total=total,
        totalPages=math.ceil(total / query.pageSize),
    )


def _dates(period: Period) -> dict[str, Any]:
    return {"id": period.key, "startsAt": period.starts_at, "endsAt": period.ends_at}
