"""What the owner does about others: benching them, removing them, and handing the room over.

Each names a person or a bot, never a place, because somebody else may have that place by the time that it arrives.
"""

from contextlib import suppress

from django.utils.translation import gettext as _

from arena.models import Player, Room, Seat
from arena.rooms import queue
from arena.rooms.guards import require_not_fighting, require_owner
from arena.rooms.nicknames import people_in
from foundation.errors import Refusal


def bench(room: Room, player: Player, player_id: int) -> None:
    require_owner(room, player, _("Only the room’s owner can bench players."))
    seat = _seat_of_another(room, player, player_id)
    require_not_fighting(
        room, player_id, _("Nobody can be benched while they are fighting. Wait for the round to end.")
    )
    room.benched.add(player_id)
    seat.delete()


def free_seat(room: Room, player: Player, player_id: int) -> None:
    """Of somebody who is away to sign up. They get the next seat once they are back."""
    require_owner(room, player, _("Only the room’s owner can free a seat."))
    seat = _seat_of_another(room, player, player_id)
    if seat.absent_since is None or seat.kept_until is None:
        raise Refusal(_("%(name)s is back.") % {"name": seat.name}, status=409)
    require_not_fighting(
        room, player_id, _("Nobody can be moved while they are fighting. Wait for the round to end.")
    )
    queue.move_to_front(room, seat)


def let_back(room: Room, player: Player, player_id: int) -> None:
    """Undoes a benching or a removal. Somebody who was removed finds the next seat waiting for them."""
    require_owner(room, player, _("Only the room’s owner can let players back."))
    room.benched.remove(player_id)
    if removed := room.removed.filter(pk=player_id).first():
        room.removed.remove(removed)
        with suppress(Refusal):
            queue.expect_back(room, removed)


def hand_over(room: Room, player: Player, player_id: int) -> None:
    require_owner(room, player, _("Only the room’s owner can hand the room over."))
    if room.owner_id not in (None, player.pk):
        raise Refusal(
            _("You run this room only until its owner is back, so you cannot give it away."), status=403
        )
    room.owner_id = _seat_of_another(room, player, player_id).player_id


def remove(room: Room, player: Player, player_id: int) -> None:
    require_owner(room, player, _("Only the room’s owner can remove players."))
    if room.removed.filter(pk=player_id).exists():
        return
    if player_id in (player.pk, room.owner_id) or not people_in([room.pk]).filter(pk=player_id).exists():
        raise Refusal(_("There is no such other person in this room."))
    require_not_fighting(
        room, player_id, _("Nobody can be removed while they are fighting. Wait for the round to end.")
    )
    room.removed.add(player_id)
    for places in (room.connections, room.seats, room.queue):
        places.filter(player=player_id).delete()


def remove_bot(room: Room, player: Player, seat_id: int) -> None:
    require_owner(room, player, _("Only the room’s owner can remove bots."))
    room.seats.filter(pk=seat_id, player=None).delete()


def _seat_of_another(room: Room, player: Player, player_id: int) -> Seat:
    if player_id != player.pk and (seat := room.seats.filter(player=player_id).first()):
        return seat
    raise Refusal(_("That person is no longer in a seat."))
