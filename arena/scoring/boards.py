"""Reading any ranking of accounts from its index: a page of it, and where one account stands. Ties share a rank."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from accounts.models import OwnedPet, User
from pets.models import Pet


@dataclass(frozen=True)
class Standing:
    rank: int
    user: User
    pet: Pet | None
    score: int = 0
    tiebreak: int = 0


@dataclass(frozen=True)
class Place:
    rank: int
    ahead: int
    """How many rows come before it, which includes some that it ties with."""
    score: int
    tiebreak: int


@dataclass(frozen=True)
class Board:
    """The rows need an index on the score and the tiebreak, both descending, and then the account."""

    rows: QuerySet[Any]
    score: str = "points"
    tiebreak: str = "wins"
    account: str = "user_id"

    @property
    def entries(self) -> QuerySet[Any, tuple[int, int, int]]:
        """Only what the index holds, so that a deep page never reads the table."""
        ordered = self.rows.order_by(f"-{self.score}", f"-{self.tiebreak}", self.account)
        return ordered.values_list(self.account, self.score, self.tiebreak)

    def standings(self, entries: Sequence[tuple[int, int, int]], offset: int) -> list[Standing]:
        """For a run of `entries` that starts `offset` places from the top."""
        people = accounts_with_pets([account for account, *_ in entries])
        return [
            Standing(rank, *people[account], score, tiebreak)
            for rank, (account, score, tiebreak) in zip(self.ranks(entries, offset), entries, strict=True)
            if account in people
        ]

    def ranks(self, entries: Sequence[tuple[int, int, int]], offset: int) -> list[int]:
        firsts: dict[int, int] = {}
        for place, (_, score, _) in enumerate(entries, start=offset + 1):
            if score not in firsts:
                firsts[score] = self.rank_of(score) if offset and not firsts else place
        return [firsts[score] for _, score, _ in entries]

    def rank_of(self, score: int) -> int:
        return self.rows.filter(**{f"{self.score}__gt": score}).count() + 1

    def place_of(self, user_id: int) -> Place | None:
        entry = self.entries.filter(**{self.account: user_id}).order_by()[:1]
        if not entry:
            return None
        _, score, tiebreak = entry[0]
        rank, tied = self.rank_of(score), self.rows.filter(**{self.score: score})
        # Two ranges of the index are quicker than one condition with an OR.
        ahead_in_tie = (
            tied.filter(**{f"{self.tiebreak}__gt": tiebreak}).count()
            + tied.filter(**{self.tiebreak: tiebreak, f"{self.account}__lt": user_id}).count()
        )
        return Place(rank, rank - 1 + ahead_in_tie, score, tiebreak)


def accounts_with_pets(user_ids: Collection[int]) -> dict[int, tuple[User, Pet | None]]:
    """Each with the pet that it fights with, or else its oldest."""
    own = OwnedPet.objects.playable().filter(owner=OuterRef("pk"))
    chosen = own.filter(pk=OuterRef("fighter")).values("pet")
    users = list(
        User.objects.filter(pk__in=user_ids)
        .only("handle", "points", "wins")
        .annotate(mascot=Coalesce(Subquery(chosen), Subquery(own.order_by("pk").values("pet")[:1])))
    )
    pets = Pet.objects.only("strip").in_bulk({user.mascot for user in users if user.mascot})
    return {user.pk: (user, pets.get(user.mascot)) for user in users}
