"""Runs a match's room between rounds: waits for its players, gives up on those who do not come, and launches."""

from datetime import datetime, timedelta
from typing import Any

from django.dispatch import receiver

from arena.models import Room, Seat
from arena.rooms.reservations import seat_only
from arena.rooms.starting import present_seats, start_round
from arena.signals import reserved_room_changed
from foundation.errors import Refusal
from tournaments import attendance, bracket
from tournaments.locking import locked_tournament
from tournaments.models import Entry, Match, Tournament

GET_READY = timedelta(seconds=2)
# Time to read the recap and change pets. It ends sooner if everyone says that they are ready.
BETWEEN_ROUNDS = timedelta(seconds=12)
LOOK_AGAIN = timedelta(seconds=4)


@receiver(reserved_room_changed)
def run_room(room: Room, now: datetime, **signal: Any) -> datetime | None:
    planned, room.starts_at = room.starts_at, None
    if room.is_playing or (found := Match.objects.filter(room=room).first()) is None:
        return None
    if room.seats.filter(absent_since=None).exists():
        attendance.note(found.tournament_id, now)
    with locked_tournament(found.tournament_id) as tournament:
        match = bracket.matches_of(tournament).filter(room=room).first()
        return _run(tournament, match, room, planned, now) if match else None


def _run(
    tournament: Tournament, match: Match, room: Room, planned: datetime | None, now: datetime
) -> datetime | None:
    seat_only(room, bracket.guests_of(match))
    seats = present_seats(room)
    here = _note_arrivals(match, seats)
    missing = [entry for entry in match.still_in() if entry not in here.values()]
    if missing and not bracket.needs_no_fight(match):
        deadline = attendance.deadline(tournament, match)
        if tournament.attended_at < deadline:
            room.starts_at = deadline
            return min(deadline, now + LOOK_AGAIN) if deadline > now else now + LOOK_AGAIN
        match.contenders.filter(entry__in=missing).update(missed=True)
        tournament.entries.filter(pk__in=[each.pk for each in missing]).update(is_away=tournament.is_swiss)
        match = bracket.matches_of(tournament).get(pk=match.pk)
        seat_only(room, bracket.guests_of(match))
        tournament.publish()
    if bracket.needs_no_fight(match):
        bracket.advance(tournament)
        tournament.publish()
        return None
    starts_at = _next_start(match, planned, now)
    if starts_at > now and not all(seat.ready for seat in seats):
        room.starts_at = starts_at
        return starts_at
    return _launch(tournament, match, room, here, now)


def _note_arrivals(match: Match, seats: list[Seat]) -> dict[Seat, Entry]:
    by_player = {entry.player_id: entry for entry in match.still_in()}
    here = {seat: by_player[seat.player_id] for seat in seats}
    for entry in here.values():
        if not entry.has_come:
            entry.has_come = True
            entry.save(update_fields=["has_come"])
    return here


def _next_start(match: Match, planned: datetime | None, now: datetime) -> datetime:
    """Never later than was planned, so that coming and going cannot put a round off."""
    starts_at = now + GET_READY
    if match.called_at and match.rounds.filter(attempt=match.attempt).exists():
        starts_at = max(starts_at, match.called_at + BETWEEN_ROUNDS)
    return min(starts_at, planned or starts_at)


def _launch(
    tournament: Tournament, match: Match, room: Room, here: dict[Seat, Entry], now: datetime
) -> datetime | None:
    try:
        launched = start_round(room, list(here))
    except Refusal:  # A pet was taken down just now, and there is none to replace it.
        return now + LOOK_AGAIN
    match.rounds.create(round=launched, attempt=match.attempt, entries=[each.pk for each in here.values()])
    for seat, entry in here.items():
        entry.pet, entry.borrows = seat.copy.pet, seat.borrowed_pet_id is not None
    Entry.objects.bulk_update(here.values(), ["pet", "borrows"])
    tournament.publish()
    return None
