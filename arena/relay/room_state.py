"""What a web process needs to know about a room, read from the database in one go."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from django.db.models import prefetch_related_objects
from django.utils import timezone

from arena.models import Connection, Room, Round
from arena.relay.roster import describe_roster, seat_ratings
from arena.rooms import settings
from arena.serializers import Json, describe_round, describe_seat, with_cast

INVITING_TAKES = timedelta(minutes=10)


@dataclass(frozen=True)
class RoomState:
    version: int
    message: Json
    connections: dict[str, Connection]
    removed: set[int]
    seat_numbers: dict[int, int]
    """By player."""
    round: Round | None
    slots: dict[int, int]
    """By player, in that round."""
    forfeited: set[int]
    """Slots in that round."""
    present: dict[int, Connection]
    """By slot, for the people who are connected and have not forfeited."""
    host_must_yield: bool
    code: str

    @cached_property
    def running(self) -> Round | None:
        return self.round if self.round and self.round.status == Round.Status.RUNNING else None


def read_room_state(room: Room) -> RoomState:
    """Call it while the room is locked, so that its parts agree."""
    seats = list(room.seats.with_pets())
    owner, stats = room.acting_owner(seats), settings.set_stats(room)
    ratings = seat_ratings(seats) if settings.is_rated(room) else {}
    connections = room.connections.in_bulk()
    seat_numbers = {seat.player_id: seat.number for seat in seats if seat.player_id}
    if room.round:
        prefetch_related_objects([room.round], with_cast())
    fighters = list(room.round.fighters.all()) if room.round else []
    by_player = {each.player_id: each for each in connections.values()}
    still_in = [each for each in fighters if each.player_id and not each.forfeited_at]
    present = {each.slot: by_player[each.player_id] for each in still_in if each.player_id in by_player}
    away = [each.slot for each in still_in if each.slot not in present]
    removed = list(room.removed.select_related("user"))
    return RoomState(
        version=room.version,
        code=room.code,
        message={
            "type": "room",
            "settings": settings.values(room),
            "fixedSettings": list(settings.implied(settings.values(room))),
            "seats": [
                describe_seat(seat, is_owner=not seat.bot and seat.player_id == owner, set_stats=stats)
                | {"rating": ratings.get(seat.player_id)}
                for seat in seats
            ],
            "owner": owner,
            "ownerAway": _owner_who_is_inviting(room, by_player),
            "removed": [{"player": each.pk, "name": each.name} for each in removed],
            **describe_roster(room, seats, connections.values()),
            "watching": sum(each.player_id not in seat_numbers for each in connections.values()),
            "round": describe_round(room.round) if room.round else None,
            "away": away if room.is_playing else [],
            "afterOutage": room.waits_until is not None,
            "reserved": _describe_reservation(room) if room.reserved_by else None,
        },
        connections=connections,
        removed={each.pk for each in removed},
        seat_numbers=seat_numbers,
        round=room.round,
        slots={each.player_id: each.slot for each in fighters if each.player_id},
        forfeited={each.slot for each in fighters if each.forfeited_at},
        present=present,
        host_must_yield=room.waits_until is not None,
    )


def _owner_who_is_inviting(room: Room, here: Collection[int | None]) -> str | None:
    """On a phone, sending the link of a new room means leaving it for another app."""
    is_new = room.round_id is None and timezone.now() - room.created_at < INVITING_TAKES
    return room.owner.name if is_new and room.owner_id not in here and room.owner else None


def _describe_reservation(room: Room) -> Json:
    """It gives seconds and not a time, because a player's clock may be wrong."""
    left = max(0, (room.starts_at - timezone.now()).total_seconds()) if room.starts_at else None
    return {"title": room.reserved_for, "page": room.reserved_by, "startsIn": left}
