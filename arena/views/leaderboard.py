from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from arena.scoring import awards
from arena.scoring.boards import Board
from arena.scoring.leaderboard import total_board

PAGE_SIZE = 50


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    return render(request, "arena/leaderboard.html", {"pay": awards, **board_page(request, total_board())})


def board_page(request: HttpRequest, board: Board) -> dict[str, Any]:
    """The context of `arena/_board.html`."""
    page = Paginator(board.entries, PAGE_SIZE).get_page(request.GET.get("page"))
    own = board.place_of(request.user.pk) if request.user.is_authenticated else None
    return {
        "page": page,
        "standings": board.standings(list(page), (page.number - 1) * PAGE_SIZE),
        "own": own,
        "own_page": own and own.ahead // PAGE_SIZE + 1,
    }
