"""Rooms that another package runs, such as a tournament's. They have fixed seats and no owner.

That package receives `reserved_room_changed`, and decides there who sits and when a round starts.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django.utils import timezone

from arena.models import Player, Room
from arena.rooms.codes import LENGTH, SECRET_LENGTH, create_with_new_code
from arena.rooms.seats import fill_seat
from foundation.errors import Refusal
from pets.models import Pet

Guests = Mapping[Player, Pet | None]
"""Each player, with the pet that they would like to borrow."""


def reserve_room(title: str, page: str, guests: Guests, settings: dict[str, Any], *, public: bool) -> Room:
    """`page` is the path of whatever runs the room."""
    room = create_with_new_code(
        LENGTH if public else SECRET_LENGTH,
        is_public=public,
        reserved_for=title,
        reserved_by=page,
        settings=settings | {"seats": max(2, len(guests))},
        due_at=timezone.now(),
    )
    seat_only(room, guests)
    return room


def seat_only(room: Room, guests: Guests) -> None:
    """Give each of them a seat, and take every other seat away. Call it between rounds."""
    room.seats.exclude(player__in=guests).delete()
    seated = set(room.seats.values_list("player", flat=True))
    for player, pet in guests.items():
        if player.pk not in seated:
            with suppress(Refusal):  # There is no pet for them yet, so they count as absent.
                fill_seat(room, player=player, borrowing=pet)
    away = room.seats.filter(absent_since=None).exclude(
        player__in=room.connections.exclude(player=None).values("player")
    )
    away.update(absent_since=timezone.now())
