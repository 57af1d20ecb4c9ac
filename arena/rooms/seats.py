"""Taking and giving up seats."""

from datetime import datetime, timedelta

from django.utils.translation import gettext as _

from arena.models import SEATS, Player, Room, Seat
from arena.rooms import settings
from arena.rooms.seat_pets import give_a_pet
from arena.rooms.teams import smallest_team
from foundation.errors import Refusal
from pets.models import Pet

SEAT_IS_KEPT = timedelta(seconds=20)


def fill_seat(
    room: Room,
    *,
    player: Player | None = None,
    bot: int | None = None,
    borrowing: Pet | None = None,
    brain: str = "",
    pet: Pet | None = None,
) -> None:
    """A brain brings its own `pet`."""
    if free_seats(room) < 1:
        count = settings.values(room)["seats"]
        raise Refusal(
            _("This room is full: all %(count)s seats are taken. You can watch until one is free.")
            % {"count": count},
            status=409,
        )
    number = min(set(range(SEATS)) - set(room.seats.values_list("number", flat=True)))
    seat = Seat(
        room=room,
        number=number,
        player=player,
        bot=bot,
        brain=brain,
        borrowed_pet=pet,
        team=smallest_team(room),
    )
    if pet is None:
        give_a_pet(room, seat, borrowing)
    seat.save()


def free_seats(room: Room) -> int:
    """It is below zero just after the owner has taken seats away."""
    return int(settings.values(room)["seats"]) - room.seats.count()


def check_may_sit(room: Room, player: Player) -> None:
    if not room.kind.has_open_seats:
        raise Refusal(_("This room’s seats are reserved for a tournament. You can watch."), status=403)
    if player.is_visitor and settings.values(room)["entry"] != "anyone":
        raise Refusal(_("Only accounts may sit in this room. Sign up, or stay and watch."), status=403)
    if room.benched.filter(pk=player.pk).exists():
        raise Refusal(
            _("The owner benched you. You can sit again once the next round has started."), status=403
        )


def vacate(room: Room, seat: Seat, at: datetime) -> None:
    """Giving up a seat forfeits the round that its holder is in. `at` is when they left.

    A reserved room keeps the seat for the next round.
    """
    forfeit(room, seat, at)
    if room.kind.has_open_seats:
        seat.delete()


def forfeit(room: Room, seat: Seat, at: datetime) -> None:
    if seat.player_id and room.round and room.is_playing:
        room.round.fighters.filter(player=seat.player_id, forfeited_at=None).update(forfeited_at=at)
