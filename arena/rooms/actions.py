"""What people do with a room: open it, sit, choose a pet and a team, change its settings and launch."""

from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.collection.fighters import choose_fighter
from accounts.models import User
from arena.models import BUILT_IN_BOTS, BotLevel, Player, Room, player_of
from arena.rooms import queue, series, settings
from arena.rooms.codes import LENGTH, create_with_new_code
from arena.rooms.guards import require_no_round, require_owner, seat_of
from arena.rooms.locking import locked_room
from arena.rooms.nicknames import people_in
from arena.rooms.seat_pets import own_fighter, pet_to_borrow, take_borrowed_pets_back
from arena.rooms.seats import check_may_sit, fill_seat, vacate
from arena.rooms.starting import present_seats, start_round
from arena.rooms.teams import deal_teams, team_count
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit
from pets.models import Pet

NEW_ROOMS = RateLimit("new rooms", allowed=20, seconds=600)


def create_room(user: User, *, public: bool, owned_pet_id: int | None = None, borrow: str = "") -> Room:
    """`borrow` is the slug of a public pet to sit down with, in place of an owned one."""
    owned = borrowed = None
    if borrow:
        borrowed = pet_to_borrow(Room(is_public=public), borrow)
    else:
        owned = own_fighter(user) if owned_pet_id is None else choose_fighter(user, owned_pet_id)
    NEW_ROOMS.spend(user.pk)
    player = player_of(user)
    fields = {"is_public": public, "owner": player, "settings": settings.site_defaults()}
    with transaction.atomic(), locked_room(create_with_new_code(LENGTH, **fields).pk) as room:
        room.seats.create(number=0, player=player, owned_pet=owned, borrowed_pet=borrowed)
    return room


# The rest take a room that the caller holds with `locked_room`.


def sit(room: Room, player: Player) -> None:
    if not room.seats.filter(player=player).exists():
        check_may_sit(room, player)
        fill_seat(room, player=player)


def stand(room: Room, player: Player) -> None:
    """Give up a seat, or a place in the queue."""
    if not room.queue.filter(player=player).delete()[0]:
        vacate(room, seat_of(room, player), timezone.now())


def choose_pet(room: Room, player: Player, owned_pet_id: int) -> None:
    seat = seat_of(room, player)
    if player.user is None:
        raise Refusal(_("Only an account has a collection to choose from."), status=403)
    seat.owned_pet, seat.borrowed_pet = choose_fighter(player.user, owned_pet_id), None
    seat.save(update_fields=["owned_pet", "borrowed_pet"])


def borrow_pet(room: Room, player: Player, slug: str) -> None:
    seat = seat_of(room, player)
    seat.owned_pet, seat.borrowed_pet = None, pet_to_borrow(room, slug)
    seat.save(update_fields=["owned_pet", "borrowed_pet"])


def add_bot(room: Room, player: Player, level: int) -> None:
    if level not in BUILT_IN_BOTS:
        raise Refusal(f"A bot's level is 1, 2 or 3, not {level}.")  # English
    _seat_bot(room, player, bot=level)


def add_brain(room: Room, player: Player, version_id: str, pet: Pet) -> None:
    _seat_bot(room, player, bot=BotLevel.BRAIN, brain=version_id, pet=pet)


def _seat_bot(room: Room, player: Player, **who: Any) -> None:
    require_owner(room, player, _("Only the room’s owner can add bots."))
    if settings.is_rated(room):
        raise Refusal(_("A rated room has no bots. Make the room unrated first."), status=409)
    fill_seat(room, **who)
    # They are still setting the round up, so it must not start by itself.
    room.seats.filter(player=player).update(ready=False)


def change_settings(room: Room, player: Player, changes: dict[str, Any]) -> None:
    require_owner(room, player, _("Only the room’s owner can change its settings."))
    settings.check(changes)
    changed = settings.effects_of(room, changes)
    if any(settings.SETTINGS[name].shapes_rounds for name in changes):
        require_no_round(room, _("Settings cannot change during a round. Wait for it to end."))
    if changed.get("entry") == "accounts" and player.is_visitor:
        raise Refusal(_("That would cost you your own seat. Sign up first."), status=409)
    if changed.get("door") == "locked":
        _lock(room)
    room.settings |= changes
    _follow_settings(room, player, changed)


def _lock(room: Room) -> None:
    if room.is_public:
        raise Refusal(_("A public room cannot be locked."), status=409)
    room.admitted.set(people_in([room.pk]))


def _follow_settings(room: Room, player: Player, changed: dict[str, Any]) -> None:
    if changed.get("entry") == "accounts":
        room.seats.filter(bot=None, player__user=None).delete()
        room.queue.filter(player__user=None).delete()
    if changed.get("rated") == "yes":
        room.seats.exclude(bot=None).delete()
    if changed.get("pets") == "owned":
        take_borrowed_pets_back(room)
    if "seats" in changed:
        queue.fit_seats(room, player)
    if "teams" in changed:
        deal_teams(room)
    if changed.keys() & {"teams", "series"}:
        series.restart(room)
    if any(settings.SETTINGS[name].shapes_rounds for name in changed):
        # Whoever was ready had agreed to a different round.
        room.seats.update(ready=False)


def choose_team(room: Room, player: Player, number: int, team: int) -> None:
    """A player moves their own seat, and the owner a bot's too."""
    _require_teams(room)
    if team >= team_count(room):
        raise Refusal(_("This room’s teams are numbered 0 to %(last)s.") % {"last": team_count(room) - 1})
    seat = next((seat for seat in room.seats.all() if seat.number == number), None)
    if seat is None:
        raise Refusal(_("There is nobody in that seat."))
    if seat.bot:
        require_owner(room, player, _("Only the room’s owner can move bots."))
    elif seat.player_id != player.pk:
        raise Refusal(_("Each player picks their own team."), status=403)
    seat.team = team
    seat.save(update_fields=["team"])
    room.seats.filter(player=player).update(ready=False)


def shuffle_teams(room: Room, player: Player) -> None:
    require_owner(room, player, _("Only the room’s owner can shuffle the teams."))
    _require_teams(room)
    deal_teams(room, shuffle=True)
    series.restart(room)
    room.seats.update(ready=False)


def get_ready(room: Room, player: Player) -> None:
    """The round starts by itself once every person who is here has said so."""
    if room.is_playing:
        return
    room.seats.filter(pk=seat_of(room, player).pk).update(ready=True)
    seats = present_seats(room)
    if room.kind.run_by_players and len(seats) > 1 and all(seat.ready or seat.bot for seat in seats):
        start_round(room, seats)


def launch(room: Room, player: Player) -> None:
    require_owner(room, player, _("Only the room’s owner can start a round."))
    if room.is_playing:
        raise Refusal(_("A round is already under way."), status=409)
    seats = present_seats(room)
    if len(seats) < 2:
        if settings.is_rated(room):
            raise Refusal(_("A round needs two fighters. Invite a friend."), status=409)
        raise Refusal(_("A round needs two fighters. Invite a friend or add a bot."), status=409)
    start_round(room, seats)


def _require_teams(room: Room) -> None:
    if not team_count(room):
        raise Refusal(_("This room is a free-for-all, so it has no teams."), status=409)
    require_no_round(room, _("Teams cannot change during a round. Wait for it to end."))
