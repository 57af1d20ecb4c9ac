from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.display_names import account_shown_as
from arena.scoring import awards
from arena.scoring.boards import Board
from arena.scoring.leaderboard import account_named, total_board

PAGE_SIZE = 50
ROWS_IN_SIGHT = 10


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    return render(request, "arena/leaderboard.html", {"pay": awards, **board_page(request, total_board())})


def board_page(request: HttpRequest, board: Board) -> dict[str, Any]:
    """The context of `arena/_board.html`. With `?player=`, it opens at that account's row."""
    number = request.GET.get("page")
    name = request.GET.get("player", "").replace("\0", "").strip().removeprefix("@")[:60]
    found = (account_named(name) or account_shown_as(name)) if name else None
    place = board.place_of(found.pk) if found else None
    if found and place and not number:
        number = str(board.rows_before(found.pk, place) // PAGE_SIZE + 1)
    page = Paginator(board, PAGE_SIZE).get_page(number)  # type: ignore[arg-type,var-annotated]
    standings = list(page)
    context: dict[str, Any] = {
        "page": page,
        "standings": standings,
        "sought": name,
        "found": place and found,
    }
    if request.user.is_authenticated and (own := board.place_of(request.user.pk)):
        is_shown = any(each.user == request.user for each in standings)
        own_page = page.number if is_shown else board.rows_before(request.user.pk, own) // PAGE_SIZE + 1
        is_in_sight = any(each.user == request.user for each in standings[:ROWS_IN_SIGHT])
        context |= {"own": own, "own_page": None if is_in_sight else own_page}
    return context
