"""Every board, timed against the real server. The reader is signed in, and last on it, which costs the most."""

from typing import Any

from django.test import Client
from django.utils import timezone

from accounts.models import User
from arena.scoring.leaderboard import total_board
from arena.views.leaderboard import PAGE_SIZE
from benchmarks.catalogue.server_time import Server, time_requests
from rankings import boards
from rankings.models import Season
from rankings.periods import season_of, week_of

Figures = dict[str, dict[str, Any]]

OTHER_PAGES = [
    "/leaderboard/seasons",
    "/players/player2",
    "/players/player1",
    "/pets/pet-0",
    "/api/players/player1",
    "/api/rounds",
    "/api/rounds?player=player1",
]


def time_boards(server: Server) -> Figures:
    now, past = timezone.now(), Season.objects.exclude(closed_at=None).get()
    figures = {}
    for page, api, board in [
        ("/leaderboard", "/api/rankings/total", total_board()),
        ("/leaderboard/week", "/api/rankings/week", boards.period_board(week_of(now))),
        ("/leaderboard/season", "/api/rankings/season", boards.period_board(season_of(now))),
        ("/leaderboard/rating", "/api/rankings/rating", boards.rating_board()),
        (past.get_absolute_url(), f"/api/seasons/{past.month}", boards.season_board(past)),
    ]:
        count = board.rows.count()
        last, last_page = User.objects.get(pk=board.entries[count - 1][0]), (count - 1) // PAGE_SIZE + 1
        figures[page] = _time(server, page, last)
        figures[f"{page}, middle page"] = _time(server, f"{page}?page={last_page // 2 + 1}", last)
        figures[f"{page}, last page"] = _time(server, f"{page}?page={last_page}", last)
        figures[f"{api}, last page"] = _time(server, f"{api}?page={last_page}&player={last.handle}")
    return figures


def time_other_pages(server: Server) -> Figures:
    return {path: _time(server, path) for path in OTHER_PAGES}


def _time(server: Server, path: str, reader: User | None = None) -> dict[str, Any]:
    client = Client()
    if reader:
        client.force_login(reader)
    figures, answers = time_requests(server, path, client)
    if reader and answers and "own-rank" not in answers[0].text:
        raise RuntimeError(f"{path} did not tell {reader} where they are.")
    return figures
