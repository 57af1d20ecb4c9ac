"""The checks that a room's commands share. Each raises Refusal, and `otherwise` is its message."""

from django.utils.translation import gettext as _

from arena.models import Player, Room, Seat
from foundation.errors import Refusal


def seat_of(room: Room, player: Player) -> Seat:
    if seat := room.seats.filter(player=player).first():
        return seat
    raise Refusal(_("You are watching. Take a seat first."), status=403)


def require_owner(room: Room, player: Player, otherwise: str) -> None:
    if room.acting_owner(room.seats.all()) != player.pk:
        raise Refusal(otherwise, status=403)


def require_no_round(room: Room, otherwise: str) -> None:
    if room.is_playing:
        raise Refusal(otherwise, status=409)


def require_not_fighting(room: Room, player_id: int, otherwise: str) -> None:
    """Without it, an owner who is losing could win by sending everybody away."""
    if room.round and room.is_playing and room.round.fighters.filter(player=player_id).exists():
        raise Refusal(otherwise)
