"""What a TV should show now: a board, and the room to watch whenever a round is running in it."""

from dataclasses import dataclass, replace
from datetime import timedelta
from enum import IntEnum
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from arena.models import Room, Round
from arena.relay.roster import describe_roster
from arena.scoring.leaderboard import ranked, standings
from brains.models import Brain
from community import passes
from foundation.match_names import match_title
from tournaments import attendance, leagues
from tournaments.models import Match, Tournament
from tournaments.overview import Overview

# As many as can be read from across a room.
MOST_NAMES, MOST_MATCHES, MOST_ROWS = 36, 8, 8
SHOWN_BEFORE_ITS_START, PODIUM_STAYS_FOR = timedelta(minutes=30), timedelta(minutes=5)


class Interest(IntEnum):
    """A TV cuts away from a fight only for one of more interest. static/tv/screen.js gives the ladder 0."""

    ROOM = 1
    MATCH = 2
    FINAL = 3


@dataclass(frozen=True)
class Programme:
    board: str
    room: str = ""
    """Its code."""
    caption: str = ""
    interest: int = 0
    ladder: str = ""
    """Where to get a ladder fight, if there is time for one."""


def for_room(request: HttpRequest, room: Room) -> Programme:
    seats = list(room.seats.with_pets())
    roster = describe_roster(room, seats, list(room.connections.all()))
    title = match_title(room.reserved_for)
    context = {"room": room, "title": title, "seats": seats, "scores": roster["scoreboard"][:MOST_ROWS]}
    way_in = _way_in(request, room, reverse("arena:invite_qr_code", args=[room.code]))
    caption = title or _caption_of(room)
    return Programme(_board(request, "room", context | way_in), room.code, caption, Interest.ROOM)


def for_tournament(request: HttpRequest, tournament: Tournament) -> Programme:
    if timezone.now() - tournament.attended_at > attendance.NOTED_EVERY:
        attendance.note(tournament.pk, timezone.now())
    overview = Overview(tournament)
    begun = [card for card in overview.cards if card.match.status != "waiting"]
    phase = max((card.match.phase for card in begun), default=0)
    cards = sorted(begun, key=lambda card: (not card.watch_url, -card.match.phase))
    context = {
        "tournament": tournament,
        "overview": overview,
        "phase": overview.phases[0 if tournament.is_swiss else phase].name if overview.phases else "",
        "entries": overview.entries[:MOST_NAMES],
        "table": overview.table[:MOST_NAMES],
        "more": len(overview.entries[MOST_NAMES:]),
        "cards": cards[: MOST_MATCHES // 2 if tournament.format == Tournament.Format.HEATS else MOST_MATCHES],
        "league": leagues.table_of(tournament.league)[:MOST_ROWS]
        if tournament.league and tournament.is_over
        else [],
    }
    way_in = _way_in(request, tournament, reverse("tournaments:qr_code", args=[tournament.pk]))
    board = _board(request, "tournament", context | way_in)
    if not overview.live:
        return Programme(board)
    match = overview.live[0].match
    assert match.room
    is_decisive = match.is_final or (
        tournament.is_swiss and (match.phase + 1, match.row) == (tournament.stages, 0)
    )
    return Programme(board, match.room.code, match.title, Interest.FINAL if is_decisive else Interest.MATCH)


def for_site(request: HttpRequest) -> Programme:
    """A listed tournament comes first, then the fullest public room, and then the ladder."""
    now = timezone.now()
    is_on = Q(status="running") | Q(status="open", starts_at__lt=now + SHOWN_BEFORE_ITS_START)
    events = Tournament.objects.listed().filter(
        is_on | Q(status="finished", ended_at__gt=now - PODIUM_STAYS_FOR)
    )
    has_a_final = Exists(Match.objects.filter(tournament=OuterRef("pk"), is_final=True, status="open"))
    in_order = events.alias(has_a_final=has_a_final).order_by("-has_a_final", "starts_at")
    event = min(in_order, key=lambda each: ["running", "finished", "open"].index(each.status), default=None)
    shown = for_tournament(request, event) if event else Programme(_site_board(request))
    if event and event.status != Tournament.Status.OPEN:
        return shown
    fighting = Room.objects.in_lobby().filter(round__status=Round.Status.RUNNING)
    if room := fighting.alias(people=Count("seats__player")).order_by("-people", "pk").first():
        return replace(shown, room=room.code, caption=_caption_of(room), interest=Interest.ROOM)
    return shown if event else replace(shown, ladder=reverse("tv:ladder"))


def _caption_of(room: Room) -> str:
    return _("Room %(code)s") % {"code": room.code}


def _site_board(request: HttpRequest) -> str:
    leaders = list(ranked().filter(points__gt=0).values_list("pk", flat=True)[:MOST_ROWS])
    context = {
        "standings": standings(leaders, offset=0),
        "brains": Brain.objects.ranked().exclude(copy__pet__adult=True)[:MOST_ROWS],
        "link": request.build_absolute_uri(reverse("arena:lobby")),
        "qr_code": reverse("tv:site_qr_code"),
    }
    return _board(request, "site", context)


def _way_in(request: HttpRequest, subject: Room | Tournament, qr_code: str) -> dict[str, str]:
    return {
        "link": passes.link_to_share(request, subject.get_absolute_url(), subject.pass_subject),
        "qr_code": qr_code,
    }


def _board(request: HttpRequest, name: str, context: dict[str, Any]) -> str:
    return render_to_string(f"tv/_{name}.html", context, request)
