"""Turning a room's seats into its next round."""

from datetime import datetime

from arena.models import Room, Round, Seat
from arena.rooms import series, settings
from arena.rooms.seat_pets import give_a_pet
from arena.rooms.teams import require_even_teams, require_two_teams
from arena.rounds.hosting import RELOAD_TAKES
from arena.rounds.launch import Entrant, launch_round
from foundation.errors import Refusal


def present_seats(room: Room) -> list[Seat]:
    return list(room.seats.filter(absent_since=None).with_pets())


def start_round(room: Room, seats: list[Seat]) -> Round:
    require_two_teams(seats)
    if settings.is_rated(room):
        require_even_teams(seats)
    for seat in seats:
        if not seat.copy.pet.is_playable:
            give_a_pet(room, seat)
            seat.save(update_fields=["owned_pet", "borrowed_pet"])
    stats = settings.set_stats(room)
    entrants = [
        Entrant(seat.copy, seat.player, seat.bot, seat.team, seat if seat.bot else None, stats, seat.brain)
        for seat in seats
    ]
    arena = settings.values(room)["arena"]
    room.round = launch_round(
        entrants,
        room=room,
        arena="" if arena == settings.RANDOM else arena,
        series=series.for_next_round(room),
        rated=settings.is_rated(room),
    )
    room.benched.clear()
    room.seats.update(ready=False)
    return room.round


def start_if_the_rest_are_ready(room: Room, people: list[Seat], now: datetime) -> datetime | None:
    """The last player who was not ready may have gone. Returns when to look again, if they may be reloading."""
    here = [seat for seat in people if seat.absent_since is None]
    if not here or not all(seat.ready for seat in here) or room.is_playing:
        return None
    gone_by = max((seat.absent_since + RELOAD_TAKES for seat in people if seat.absent_since), default=now)
    if gone_by > now:
        return gone_by
    if len(seats := present_seats(room)) > 1:
        try:
            start_round(room, seats)
        except Refusal:  # Nobody is asking now. Whoever presses Ready again is told why.
            room.seats.update(ready=False)
    return None
