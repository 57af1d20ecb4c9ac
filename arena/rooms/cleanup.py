"""The rooms that the sweep looks after: those with a deadline that has passed, and those that stayed empty."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from arena.models import Room
from arena.rooms.locking import RoomClosed, refresh

# Long enough to switch to another app on a phone and send the invite link.
EMPTY_ROOM_LASTS = timedelta(minutes=10)


def due() -> QuerySet[Room]:
    return Room.objects.filter(due_at__lte=timezone.now())


def refresh_if_open(room_id: int) -> None:
    with suppress(RoomClosed):
        refresh(room_id)


def expired() -> QuerySet[Room]:
    return Room.objects.filter(empty_since__lt=timezone.now() - EMPTY_ROOM_LASTS)


@transaction.atomic
def close_if_expired(room_id: int) -> None:
    room = expired().select_for_update().filter(pk=room_id).first()
    if room and not room.is_playing:
        room.delete()
