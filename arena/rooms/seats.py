"""Taking and giving up seats, and the pets that sit in them."""

import secrets
from datetime import datetime, timedelta

from accounts.collection.fighters import fighter_of
from accounts.models import OwnedPet, User
from arena.models import SEATS, Player, Room, Seat
from arena.rooms.teams import smallest_team
from foundation.errors import Refusal
from pets.models import Pet

SEAT_IS_KEPT = timedelta(seconds=20)


def fill_seat(room: Room, *, player: Player | None = None, bot: int | None = None) -> None:
    seat = Seat(room=room, number=_free_number(room), player=player, bot=bot, team=smallest_team(room))
    give_a_pet(room, seat)
    seat.save()


def give_a_pet(room: Room, seat: Seat) -> None:
    """An account brings its own fighter. A visitor or a bot borrows a pet."""
    if seat.player and seat.player.user:
        seat.owned_pet, seat.borrowed_pet = own_fighter(seat.player.user), None
    else:
        seat.owned_pet, seat.borrowed_pet = None, _pet_to_borrow(room)


def vacate(room: Room, seat: Seat, at: datetime) -> None:
    """Giving up a seat forfeits the round that its holder is in. `at` is when they left."""
    if seat.player_id and room.round and not room.round.is_settled:
        room.round.fighters.filter(player=seat.player_id, forfeited_at=None).update(forfeited_at=at)
    seat.delete()


def own_fighter(user: User) -> OwnedPet:
    if owned := fighter_of(user):
        return owned
    raise Refusal(
        f"{user.handle} has no pet yet: the catalogue is still filling. Try again in a moment.", status=409
    )


def _pet_to_borrow(room: Room) -> Pet:
    seated = [seat.copy.pet_id for seat in room.seats.select_related("owned_pet", "borrowed_pet")]
    for pets in (Pet.objects.drawable().exclude(pk__in=seated), Pet.objects.drawable()):
        if count := pets.count():
            return pets.order_by("pk")[secrets.randbelow(count)]
    raise Refusal("The catalogue has no pet to lend yet.", status=409)


def _free_number(room: Room) -> int:
    if free := set(range(SEATS)) - set(room.seats.values_list("number", flat=True)):
        return min(free)
    raise Refusal(
        f"This room is full: all {SEATS} seats are taken. You can watch until one is free.", status=409
    )
