from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from arena.scoring import awards
from arena.scoring.leaderboard import rank_of, ranked, standings

PAGE_SIZE = 50


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    # Paging over ids alone keeps a deep page inside the index.
    page = Paginator(ranked().values_list("pk", flat=True), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"pay": awards, "page": page, "standings": standings(list(page), (page.number - 1) * PAGE_SIZE)}
    if request.user.is_authenticated:
        own_rank = rank_of(request.user)
        context |= {"own_rank": own_rank, "own_page": _page_of(request.user, own_rank)}
    return render(request, "arena/leaderboard.html", context)


def _page_of(user: User, rank: int) -> int:
    ahead_in_tie = Q(wins__gt=user.wins) | Q(wins=user.wins, pk__lt=user.pk)
    return (rank - 1 + ranked().filter(ahead_in_tie, points=user.points).count()) // PAGE_SIZE + 1
