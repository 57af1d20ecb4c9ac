"""Every change to a room happens under its lock, and ends by working out what follows from it."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.db.models.functions import Now
from django.utils import timezone
from django.utils.translation import gettext_lazy

from arena.models import Room, Round, Seat, WebProcess
from arena.rooms import outages, queue
from arena.rooms.seats import SEAT_IS_KEPT, forfeit, vacate
from arena.rooms.starting import start_if_the_rest_are_ready
from arena.rounds import hosting
from arena.signals import reserved_room_changed
from foundation.errors import Refusal

# A web process reports in every second. One that has missed a few may be dead, and with it the way back to a seat.
LATE = timedelta(seconds=3)
CLOSED = gettext_lazy("This room has closed.")


class RoomClosed(Refusal):
    def __init__(self) -> None:
        super().__init__(str(CLOSED), status=410)

    def __str__(self) -> str:
        """The relay's thread raises it before it has taken up the asker's language."""
        return str(CLOSED)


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
    is_late = dict(WebProcess.objects.annotate(late=Q(seen_at__lt=Now() - LATE)).values_list("name", "late"))
    room.connections.exclude(process__in=is_late).delete()
    connections = list(room.connections.all())
    present = {connection.player_id: connection for connection in connections if connection.player_id}
    seats = list(room.seats.exclude(player=None))
    for seat in seats:
        _note_absence(seat, None if seat.player_id in present else seat.absent_since or now)

    outages.review(room, seats, bool(connections), now)
    deadlines: list[datetime | None]
    if room.waits_until:
        deadlines, present = [room.waits_until], {}
    elif any(is_late[connection.process] for connection in connections):
        deadlines = [now + LATE]
    else:
        deadlines = [_keep_seat(room, seat, now) for seat in seats]
        deadlines += _prepare_next_round(room, present, now)
    if room.round and room.round.status == Round.Status.RUNNING:
        hosting.keep_going(room.round, present, set(is_late), preferred_host=room.owner_id)

    room.due_at = min(filter(None, deadlines), default=None)
    room.empty_since = None if connections else room.empty_since or now
    room.version += 1
    room.save()


def _prepare_next_round(room: Room, present: Collection[int], now: datetime) -> list[datetime | None]:
    if not room.kind.run_by_players:
        answers: list[Any] = reserved_room_changed.send(Room, room=room, now=now)
        return [deadline for _, deadline in answers]
    return [
        queue.advance(room, present, now),
        start_if_the_rest_are_ready(room, list(room.seats.exclude(player=None)), now),
    ]


def _note_absence(seat: Seat, absent_since: datetime | None) -> None:
    if absent_since != seat.absent_since:
        seat.absent_since, seat.ready = absent_since, False
        seat.kept_until = seat.kept_until if absent_since else None
        seat.save(update_fields=["absent_since", "ready", "kept_until"])


def _keep_seat(room: Room, seat: Seat, now: datetime) -> datetime | None:
    """Free the seat if its holder has been away too long, or return when they will have been."""
    if seat.absent_since is None:
        return None
    if (deadline := seat.absent_since + SEAT_IS_KEPT) > now:
        return deadline
    if seat.kept_until and seat.kept_until > now:
        forfeit(room, seat, seat.absent_since)
        return seat.kept_until
    vacate(room, seat, seat.absent_since)
    return None
