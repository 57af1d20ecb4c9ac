"""Reading any ranking of accounts from its index: a page of it, and where one account stands. Ties share a rank."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from accounts.models import OwnedPet, User
from pets.models import Pet

# An account, its score and its tiebreak.
Entry = tuple[int, int, int]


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
    score: int
    tiebreak: int


class Tie(NamedTuple):
    """The rows that have one score."""

    ahead: int
    size: int


@dataclass
class Board:
    """A sequence of standings that a Paginator can page. Make one for each request, as it remembers what it counted.

    The rows need an index on the score and the tiebreak, both descending, and then the account.
    """

    rows: QuerySet[Any]
    score: str = "points"
    tiebreak: str = "wins"
    account: str = "user_id"

    def __len__(self) -> int:
        return sum(tie.size for tie in self._ties.values())

    def __getitem__(self, places: slice) -> list[Standing]:
        start, stop, _ = places.indices(len(self))
        entries: list[Entry] = []
        if start < stop:
            # Starting at a score spares the database a walk through everybody above it.
            score, tie = next(
                (score, tie) for score, tie in self._ties.items() if start < tie.ahead + tie.size
            )
            onward = self.entries.filter(**{f"{self.score}__lte": score})
            entries = list(onward[start - tie.ahead : stop - tie.ahead])
        people = accounts_with_pets([account for account, *_ in entries])
        return [
            Standing(rank, *people[account], score, tiebreak)
            for rank, (account, score, tiebreak) in zip(self.ranks(entries), entries, strict=True)
            if account in people
        ]

    @property
    def entries(self) -> QuerySet[Any, Entry]:
        """Only what the index holds, so that a deep page never reads the table."""
        ordered = self.rows.order_by(f"-{self.score}", f"-{self.tiebreak}", self.account)
        return ordered.values_list(self.account, self.score, self.tiebreak)

    def ranks(self, entries: Sequence[Entry]) -> list[int]:
        return [self._tie_at(score).ahead + 1 for _, score, _ in entries]

    def rank_of(self, score: int) -> int:
        """For a page that needs nothing else of the board."""
        return self.rows.filter(**{f"{self.score}__gt": score}).count() + 1

    def place_of(self, user_id: int) -> Place | None:
        entries = list(self.entries.filter(**{self.account: user_id}).order_by())
        return Place(self.ranks(entries)[0], *entries[0][1:]) if entries else None

    def rows_before(self, user_id: int, place: Place) -> int:
        tie, tied = self._tie_at(place.score), self.rows.filter(**{self.score: place.score})
        if tie.size == 1:
            return tie.ahead
        # Two ranges of the index are quicker than one condition with an OR.
        better = tied.filter(**{f"{self.tiebreak}__gt": place.tiebreak})
        older = tied.filter(**{self.tiebreak: place.tiebreak, f"{self.account}__lt": user_id})
        return tie.ahead + better.count() + older.count()

    @cached_property
    def _ties(self) -> dict[int, Tie]:
        """By score, best first. This one pass over the index gives the board's length and every rank."""
        ties, ahead = {}, 0
        for score, size in (
            self.rows.values_list(self.score).annotate(size=Count("*")).order_by(f"-{self.score}")
        ):
            ties[score] = Tie(ahead, size)
            ahead += size
        return ties

    def _tie_at(self, score: int) -> Tie:
        # Somebody may have reached a new score since the pass.
        return self._ties.get(score) or Tie(self.rank_of(score) - 1, 1)


def accounts_with_pets(user_ids: Collection[int]) -> dict[int, tuple[User, Pet | None]]:
    """Each with the pet that it fights with, or else its oldest."""
    own = OwnedPet.objects.playable().filter(owner=OuterRef("pk"))
    chosen = own.filter(pk=OuterRef("fighter")).values("pet")
    users = list(
        User.objects.filter(pk__in=user_ids)
        .only("handle", "display_name", "points", "wins")
        .annotate(mascot=Coalesce(Subquery(chosen), Subquery(own.order_by("pk").values("pet")[:1])))
    )
    pets = Pet.objects.only("strip").in_bulk({user.mascot for user in users if user.mascot})
    return {user.pk: (user, pets.get(user.mascot)) for user in users}
