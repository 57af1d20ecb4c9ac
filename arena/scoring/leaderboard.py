"""Every active account, by total points. Ties share a rank."""

from collections.abc import Sequence

from django.db.models import QuerySet
from django.db.models.functions import Lower

from accounts.models import User
from arena.scoring.boards import Board, Standing, accounts_with_pets


def ranked() -> QuerySet[User]:
    return User.objects.filter(is_active=True).order_by("-points", "-wins", "id")


def account_named(handle: str) -> User | None:
    """An active one, in any case. Unlike `iexact`, this can use the index on handles."""
    named = User.objects.alias(lower=Lower("handle")).filter(lower=handle.replace("\0", "").lower())
    return next((user for user in named if user.is_active), None)


def total_board() -> Board:
    return Board(ranked(), account="id")


def rank_of(user: User) -> int:
    return total_board().rank_of(user.points)


def standings(user_ids: Sequence[int], offset: int) -> list[Standing]:
    """For a run of the ranking that starts `offset` places from the top."""
    people = accounts_with_pets(user_ids)
    entries = total_board().entries.filter(pk__in=people)
    rows: list[Standing] = []
    for place, (account, points, wins) in enumerate(entries, start=offset + 1):
        if not rows:
            rank = total_board().rank_of(points)
        elif points != rows[-1].score:
            rank = place
        rows.append(Standing(rank, *people[account], points, wins))
    return rows
