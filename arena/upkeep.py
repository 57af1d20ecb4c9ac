"""Every change to a room happens under its lock, and ends by working out what follows from it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from arena import epochs
from arena.models import Connection, Room, Round, Seat, WebProcess
from foundation.errors import Refusal

SEAT_IS_KEPT = timedelta(seconds=20)


class RoomClosed(Refusal):
    def __init__(self) -> None:
        super().__init__("This room has closed.", status=410)


@contextmanager
def changing(room_id: int) -> Iterator[Room]:
    with transaction.atomic():
        room = Room.objects.select_for_update().filter(pk=room_id).first()
        if room is None:
            raise RoomClosed
        yield room
        _follow_through(room, timezone.now())


def tend(room_id: int) -> None:
    """Do whatever has come due with time alone."""
    with changing(room_id):
        pass


def vacate(room: Room, seat: Seat, at: datetime) -> None:
    """Giving up a seat forfeits the round that its holder is in. `at` is when they left."""
    if seat.user_id and room.round and not room.round.is_settled:
        room.round.fighters.filter(user=seat.user_id, forfeited_at=None).update(forfeited_at=at)
    seat.delete()


def _follow_through(room: Room, now: datetime) -> None:
    alive = set(WebProcess.objects.values_list("name", flat=True))
    room.connections.exclude(process__in=alive).delete()
    connections = list(room.connections.all())
    present = {connection.user_id: connection for connection in connections if connection.user_id}

    deadlines = [_keep_seat(room, seat, present, now) for seat in room.seats.exclude(user=None)]
    if room.round and room.round.status == Round.Status.RUNNING:
        epochs.keep_going(room.round, present, alive, preferred_host=room.creator_id)

    room.due_at = min(filter(None, deadlines), default=None)
    room.empty_since = None if connections else room.empty_since or now
    room.version += 1
    room.save()


def _keep_seat(room: Room, seat: Seat, present: dict[int, Connection], now: datetime) -> datetime | None:
    """Note whether its holder is here, and return when an absent one will lose it."""
    absent_since = None if seat.user_id in present else seat.absent_since or now
    if absent_since != seat.absent_since:
        seat.absent_since, seat.ready = absent_since, False
        seat.save(update_fields=["absent_since", "ready"])
    if absent_since is None:
        return None
    if (deadline := absent_since + SEAT_IS_KEPT) > now:
        return deadline
    vacate(room, seat, absent_since)
    return None
