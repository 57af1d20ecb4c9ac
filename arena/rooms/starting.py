"""Turning a room's seats into its next round."""

from arena.models import Room, Seat
from arena.rooms.seats import give_a_pet
from arena.rounds.launch import Entrant, launch_round


def present_seats(room: Room) -> list[Seat]:
    return list(room.seats.filter(absent_since=None).with_pets())


def start_round(room: Room, seats: list[Seat]) -> None:
    for seat in seats:
        if not seat.copy.pet.is_playable:
            give_a_pet(room, seat)
            seat.save(update_fields=["owned_pet", "borrowed_pet"])
    room.round = launch_round([Entrant(seat.copy, seat.player, seat.bot) for seat in seats], room=room)
    room.seats.update(ready=False)
