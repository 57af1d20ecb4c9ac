"""Every change to a room happens under its lock, and ends by working out what follows from it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from arena.models import Connection, Room, Round, Seat, WebProcess
from arena.rooms.seats import vacate
from arena.rounds import hosting
from foundation.errors import Refusal

SEAT_IS_KEPT = timedelta(seconds=20)


class RoomClosed(Refusal):
    def __init__(self) -> None:
        super().__init__("This room has closed.", status=410)


@contextmanager
def locked_room(room_id: int) -> Iterator[Room]:
    with transaction.atomic():
        room = Room.objects.select_for_update().filter(pk=room_id).first()
        if room is None:
            raise RoomClosed
        yield room
        _apply_consequences(room, timezone.now())


def refresh(room_id: int) -> None:
    """Do whatever has come due with time alone."""
    with locked_room(room_id):
        pass


def _apply_consequences(room: Room, now: datetime) -> None:
    alive = set(WebProcess.objects.values_list("name", flat=True))
    room.connections.exclude(process__in=alive).delete()
    connections = list(room.connections.all())
    present = {connection.player_id: connection for connection in connections if connection.player_id}

    deadlines = [_keep_seat(room, seat, present, now) for seat in room.seats.exclude(player=None)]
    if room.round and room.round.status == Round.Status.RUNNING:
        hosting.keep_going(room.round, present, alive, preferred_host=room.owner_id)

    room.due_at = min(filter(None, deadlines), default=None)
    room.empty_since = None if connections else room.empty_since or now
    room.version += 1
    room.save()


def _keep_seat(room: Room, seat: Seat, present: dict[int, Connection], now: datetime) -> datetime | None:
    """Note whether its holder is here, and return when an absent one will lose it."""
    absent_since = None if seat.player_id in present else seat.absent_since or now
    if absent_since != seat.absent_since:
        seat.absent_since, seat.ready = absent_since, False
        seat.save(update_fields=["absent_since", "ready"])
    if absent_since is None:
        return None
    if (deadline := absent_since + SEAT_IS_KEPT) > now:
        return deadline
    vacate(room, seat, absent_since)
    return None
