"""What the owner does about other people: benching them, removing them, and handing the room over."""

from arena.models import Player, Room
from arena.rooms.guards import other_seat, require_not_fighting, require_owner
from foundation.errors import Refusal


def bench(room: Room, player: Player, number: int) -> None:
    require_owner(room, player, "bench players")
    benched = _person_in(room, player, number, "A bot cannot watch. Remove it instead.")
    require_not_fighting(room, benched, "benched")
    room.benched.add(benched)
    room.seats.filter(player=benched).delete()


def unbench(room: Room, player: Player, player_id: int) -> None:
    require_owner(room, player, "let benched players back")
    room.benched.remove(player_id)


def hand_over(room: Room, player: Player, number: int) -> None:
    require_owner(room, player, "hand the room over")
    room.owner_id = _person_in(room, player, number, "A bot cannot run a room.")


def remove(room: Room, player: Player, number: int) -> None:
    require_owner(room, player, "remove players")
    seat = other_seat(room, player, number)
    if seat.player_id:
        _bar(room, seat.player_id)
    seat.delete()


def remove_watcher(room: Room, player: Player, player_id: int) -> None:
    require_owner(room, player, "remove watchers")
    is_here = room.connections.filter(player=player_id).exists()
    if player_id == player.pk or not is_here or room.seats.filter(player=player_id).exists():
        raise Refusal("No such person is watching.")
    _bar(room, player_id)
    room.queue.filter(player=player_id).delete()


def _bar(room: Room, player_id: int) -> None:
    require_not_fighting(room, player_id, "removed")
    room.removed.add(player_id)
    room.connections.filter(player=player_id).delete()


def _person_in(room: Room, player: Player, number: int, if_it_is_a_bot: str) -> int:
    if player_id := other_seat(room, player, number).player_id:
        return player_id
    raise Refusal(if_it_is_a_bot)
