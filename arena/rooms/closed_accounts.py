"""A suspended or deleted account loses its seats and sockets at once."""

from contextlib import suppress
from typing import Any

from django.db.models import Q
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import User
from accounts.signals import account_closed
from arena.models import Room
from arena.rooms.locking import RoomClosed, locked_room
from arena.rooms.seats import forfeit


@receiver(account_closed)
def expel(user_id: int, **kwargs: Any) -> None:
    rooms = Room.objects.filter(Q(seats__player__user=user_id) | Q(connections__player__user=user_id))
    for room_id in sorted(set(rooms.values_list("pk", flat=True))):
        with suppress(RoomClosed), locked_room(room_id) as room:
            room.connections.filter(player__user=user_id).delete()
            room.queue.filter(player__user=user_id).delete()
            for seat in room.seats.filter(player__user=user_id):
                forfeit(room, seat, timezone.now())
                seat.delete()  # Even a reserved one, or the deletion would lock this room again.


@receiver(pre_delete, sender=User)
def expel_before_deleting(instance: User, **kwargs: Any) -> None:
    # Afterwards its seats are gone, and with them the way to find its rooms.
    expel(instance.pk)
