"""What people do with a room: open it, sit, choose a pet and a team, change its settings and launch."""

from typing import Any

from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts.collection.fighters import choose_fighter
from accounts.models import User
from arena.models import BotLevel, Player, Room, Seat, player_of
from arena.rooms import settings
from arena.rooms.codes import new_code
from arena.rooms.locking import locked_room
from arena.rooms.seats import fill_seat, own_fighter, vacate
from arena.rooms.starting import present_seats, start_round
from arena.rooms.teams import deal_teams, team_count
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit

NEW_ROOMS = RateLimit("new rooms", allowed=20, seconds=600)
CODE_ATTEMPTS = 20


def create_room(user: User, *, public: bool, owned_pet_id: int | None = None) -> Room:
    owned = own_fighter(user) if owned_pet_id is None else choose_fighter(user, owned_pet_id)
    NEW_ROOMS.spend(user.pk)
    player = player_of(user)
    for _ in range(CODE_ATTEMPTS):
        try:
            with transaction.atomic():
                created = Room.objects.create(code=new_code(), is_public=public, owner=player)
                with locked_room(created.pk) as room:
                    room.seats.create(number=0, player=player, owned_pet=owned)
        except IntegrityError:
            continue
        return room
    raise Refusal("Every room code that we tried is in use. Try again in a moment.", status=503)


# The rest take a room that the caller holds with `locked_room`.


def sit(room: Room, player: Player) -> None:
    if not room.seats.filter(player=player).exists():
        fill_seat(room, player=player)


def stand(room: Room, player: Player) -> None:
    vacate(room, _seat_of(room, player), timezone.now())


def choose_pet(room: Room, player: Player, owned_pet_id: int) -> None:
    seat = _seat_of(room, player)
    if player.user is None:
        raise Refusal("Only an account has a collection to choose from.", status=403)
    seat.owned_pet, seat.borrowed_pet = choose_fighter(player.user, owned_pet_id), None
    seat.save(update_fields=["owned_pet", "borrowed_pet"])


def add_bot(room: Room, player: Player, level: int) -> None:
    _require_owner(room, player, "add bots")
    if level not in BotLevel.values:
        raise Refusal(f"A bot's level is 1, 2 or 3, not {level}.")
    fill_seat(room, bot=level)
    # They are still setting the round up, so it must not start by itself.
    room.seats.filter(player=player).update(ready=False)


def remove(room: Room, player: Player, number: int) -> None:
    _require_owner(room, player, "remove players")
    seat = next((seat for seat in room.seats.all() if seat.number == number), None)
    if seat is None or seat.player_id == player.pk:
        raise Refusal("There is nobody else in that seat.")
    if seat.player_id:
        # Otherwise an owner who is losing could win by removing everybody.
        if room.round and room.is_playing and room.round.fighters.filter(player=seat.player_id).exists():
            raise Refusal("Nobody can be removed while they are fighting. Wait for the round to end.")
        room.removed.add(seat.player_id)
        room.connections.filter(player=seat.player_id).delete()
    seat.delete()


def change_settings(room: Room, player: Player, changes: dict[str, Any]) -> None:
    _require_owner(room, player, "change its settings")
    _require_no_round(room, "Settings")
    settings.check(changes)
    before = settings.values(room)
    room.settings |= changes
    if team_count(room) != before["teams"]:
        deal_teams(room)
    if settings.values(room) != before:
        # Whoever was ready had agreed to a different round.
        room.seats.update(ready=False)


def choose_team(room: Room, player: Player, number: int, team: int) -> None:
    """A player moves their own seat, and the owner a bot's too."""
    _require_teams(room)
    if team >= team_count(room):
        raise Refusal(f"This room’s teams are numbered 0 to {team_count(room) - 1}.")
    seat = next((seat for seat in room.seats.all() if seat.number == number), None)
    if seat is None:
        raise Refusal("There is nobody in that seat.")
    if seat.bot:
        _require_owner(room, player, "move bots")
    elif seat.player_id != player.pk:
        raise Refusal("Each player picks their own team.", status=403)
    seat.team = team
    seat.save(update_fields=["team"])
    room.seats.filter(player=player).update(ready=False)


def shuffle_teams(room: Room, player: Player) -> None:
    _require_owner(room, player, "shuffle the teams")
    _require_teams(room)
    deal_teams(room, shuffle=True)
    room.seats.update(ready=False)


def get_ready(room: Room, player: Player) -> None:
    """The round starts by itself once every person who is here has said so."""
    if room.is_playing:
        return
    room.seats.filter(pk=_seat_of(room, player).pk).update(ready=True)
    seats = present_seats(room)
    if len(seats) > 1 and all(seat.ready or seat.bot for seat in seats):
        start_round(room, seats)


def launch(room: Room, player: Player) -> None:
    _require_owner(room, player, "start a round")
    if room.is_playing:
        raise Refusal("A round is already under way.", status=409)
    seats = present_seats(room)
    if len(seats) < 2:
        raise Refusal("A round needs two fighters. Invite a friend or add a bot.", status=409)
    start_round(room, seats)


def _seat_of(room: Room, player: Player) -> Seat:
    if seat := room.seats.filter(player=player).first():
        return seat
    raise Refusal("You are watching. Take a seat first.", status=403)


def _require_no_round(room: Room, what: str) -> None:
    if room.is_playing:
        raise Refusal(f"{what} cannot change during a round. Wait for it to end.", status=409)


def _require_teams(room: Room) -> None:
    if not team_count(room):
        raise Refusal("This room is a free-for-all, so it has no teams.", status=409)
    _require_no_round(room, "Teams")


def _require_owner(room: Room, player: Player, action: str) -> None:
    owner = room.owner_among(room.seats.all())
    if owner is None or owner.player_id != player.pk:
        raise Refusal(f"Only the room’s owner can {action}.", status=403)
