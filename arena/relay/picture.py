"""What a web process needs to know about a room, read from the database in one go."""

from dataclasses import dataclass

from django.db.models import prefetch_related_objects

from arena.descriptions import Json, describe_round, describe_seat, with_cast
from arena.models import Connection, Room, Round


@dataclass(frozen=True)
class Picture:
    version: int
    message: Json
    connections: dict[str, Connection]
    barred: set[int]
    seat_numbers: dict[int, int]
    """By user."""
    round: Round | None
    fighter_seats: dict[int, int]
    """By user, in that round."""
    forfeited: set[int]
    """Seats in that round."""

    @property
    def running(self) -> Round | None:
        return self.round if self.round and self.round.status == Round.Status.RUNNING else None


def picture_of(room: Room) -> Picture:
    """Call it while the room is locked, so that its parts agree."""
    seats = list(room.seats.select_related("user", "owned_pet__pet", "bot_pet"))
    host = room.host_among(seats)
    connections = room.connections.in_bulk()
    seat_numbers = {seat.user_id: seat.number for seat in seats if seat.user_id}
    if room.round:
        prefetch_related_objects([room.round], with_cast())
    fighters = list(room.round.fighters.all()) if room.round else []
    return Picture(
        version=room.version,
        message={
            "type": "room",
            "seats": [describe_seat(seat, is_host=seat is host) for seat in seats],
            "watching": sum(each.user_id not in seat_numbers for each in connections.values()),
            "round": describe_round(room.round) if room.round else None,
        },
        connections=connections,
        barred=set(room.barred.values_list("pk", flat=True)),
        seat_numbers=seat_numbers,
        round=room.round,
        fighter_seats={each.user_id: each.seat for each in fighters if each.user_id},
        forfeited={each.seat for each in fighters if each.forfeited_at},
    )
