"""What a profile and a pet's page tell of past rounds."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, F, Q, QuerySet

from accounts.models import User
from arena.models import Round
from pets.models import Pet
from rankings.models import PetRecord, PetTotal, RatedResult, SeasonPlace
from rankings.models.periods import BADGES

RIVALS, PETS, BEST_PLAYERS, RATINGS = 10, 10, 5, 200


@dataclass(frozen=True)
class HeadToHead:
    """Rounds on different sides, by who placed higher."""

    rival: User
    ahead: int
    behind: int
    level: int

    @property
    def rounds(self) -> int:
        return self.ahead + self.behind + self.level


@dataclass(frozen=True)
class RatingPoint:
    round_id: str
    at: datetime
    number: int


def head_to_head(user: User, rival: User | None = None) -> list[HeadToHead]:
    """Against the active accounts that it has met most often, or against one."""
    # One filter, so that every mention of the round's fighters means the same rival.
    meetings = user.fights.filter(
        Q(team=None) | Q(team__lt=F("round__fighters__team")) | Q(team__gt=F("round__fighters__team")),
        Q(round__fighters__user=rival) if rival else Q(round__fighters__user__is_active=True),
        Q(round__fighters__user__lt=user.pk) | Q(round__fighters__user__gt=user.pk),
        round__status=Round.Status.JUDGED,
    )
    tallies = meetings.values_list("round__fighters__user").annotate(
        met=Count("pk"),
        ahead=Count("pk", filter=Q(place__lt=F("round__fighters__place"))),
        behind=Count("pk", filter=Q(place__gt=F("round__fighters__place"))),
    )
    rows = list(tallies.order_by("-met", "round__fighters__user")[:RIVALS])
    rivals = User.objects.only("handle", "display_name").in_bulk([row[0] for row in rows])
    return [
        HeadToHead(rivals[pk], ahead, behind, met - ahead - behind)
        for pk, met, ahead, behind in rows
        if pk in rivals
    ]


def rating_history(user: User) -> list[RatingPoint]:
    """The latest, oldest first."""
    results = RatedResult.objects.filter(account=user.pk, counts=True).order_by("-rated_round")
    rows = results.values_list("rated_round__round", "rated_round__at", "mu")[:RATINGS]
    return [RatingPoint(round_id, at, round(mu)) for round_id, at, mu in reversed(rows)]


def results_by_pet(user: User) -> QuerySet[PetRecord]:
    records = PetRecord.objects.filter(user=user, rounds__gt=0, pet__status=Pet.Status.PUBLISHED)
    return records.select_related("pet").order_by("-rounds", "-wins", "pet")[:PETS]


def badges(user: User) -> QuerySet[SeasonPlace]:
    places = SeasonPlace.objects.filter(user=user, rank__lte=max(BADGES))
    return places.select_related("season").order_by("-season_id")


def pet_total(pet: Pet) -> PetTotal:
    return PetTotal.objects.filter(pet=pet).first() or PetTotal(pet=pet)


def best_players(pet: Pet) -> QuerySet[PetRecord]:
    """By wins, and then by how few rounds those took."""
    records = PetRecord.objects.filter(pet=pet, is_listed=True, wins__gt=0).select_related("user")
    return records.order_by("-wins", "rounds", "user_id")[:BEST_PLAYERS]
