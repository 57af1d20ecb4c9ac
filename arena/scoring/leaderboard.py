"""Every active account, by total points. Ties share a rank."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from accounts.models import OwnedPet, User
from pets.models import Pet


@dataclass(frozen=True)
class Standing:
    rank: int
    user: User
    pet: Pet | None


def ranked() -> QuerySet[User]:
    return User.objects.filter(is_active=True).order_by("-points", "-wins", "id")


def rank_of(user: User) -> int:
    return ranked().filter(points__gt=user.points).count() + 1


def standings(user_ids: Sequence[int], offset: int) -> list[Standing]:
    """For a run of the ranking that starts `offset` places from the top."""
    own = OwnedPet.objects.playable().filter(owner=OuterRef("pk"))
    chosen = own.filter(pk=OuterRef("fighter")).values("pet")
    users = list(
        ranked()
        .filter(pk__in=user_ids)
        .annotate(mascot=Coalesce(Subquery(chosen), Subquery(own.order_by("pk").values("pet")[:1])))
    )
    pets = Pet.objects.in_bulk([user.mascot for user in users if user.mascot])
    rows: list[Standing] = []
    for place, user in enumerate(users, start=offset + 1):
        if not rows:
            rank = rank_of(user)
        elif user.points != rows[-1].user.points:
            rank = place
        rows.append(Standing(rank, user, pets.get(user.mascot)))
    return rows
