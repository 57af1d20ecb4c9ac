"""The checks that a room's commands share. Each raises Refusal."""

from arena.models import Player, Room, Seat
from foundation.errors import Refusal


def seat_of(room: Room, player: Player) -> Seat:
    if seat := room.seats.filter(player=player).first():
        return seat
    raise Refusal("You are watching. Take a seat first.", status=403)


def require_owner(room: Room, player: Player, action: str) -> None:
    if room.acting_owner(room.seats.all()) != player.pk:
        raise Refusal(f"Only the room’s owner can {action}.", status=403)


def require_no_round(room: Room, what: str) -> None:
    if room.is_playing:
        raise Refusal(f"{what} cannot change during a round. Wait for it to end.", status=409)


def require_not_fighting(room: Room, player_id: int, done_to_them: str) -> None:
    """Otherwise an owner who is losing could win by sending everybody away."""
    if room.round and room.is_playing and room.round.fighters.filter(player=player_id).exists():
        raise Refusal(f"Nobody can be {done_to_them} while they are fighting. Wait for the round to end.")
