"""Every active account, by total points. Ties share a rank."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.core.paginator import Paginator
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import OwnedPet, User
from arena import points
from pets.models import Pet

PAGE_SIZE = 50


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


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    # Paging over ids alone keeps a deep page inside the index.
    page = Paginator(ranked().values_list("pk", flat=True), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"pay": points, "page": page, "standings": standings(list(page), (page.number - 1) * PAGE_SIZE)}
    if request.user.is_authenticated:
        own_rank = rank_of(request.user)
        context |= {"own_rank": own_rank, "own_page": _page_of(request.user, own_rank)}
    return render(request, "arena/leaderboard.html", context)


def _page_of(user: User, rank: int) -> int:
    ahead_in_tie = Q(wins__gt=user.wins) | Q(wins=user.wins, pk__lt=user.pk)
    return (rank - 1 + ranked().filter(ahead_in_tie, points=user.points).count()) // PAGE_SIZE + 1
