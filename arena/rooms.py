"""What people do with a room: open it, sit, choose a pet, add bots, remove players and launch."""

import secrets
from dataclasses import asdict

from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts.collection.fighters import choose_fighter, fighter_of
from accounts.models import OwnedPet, User
from arena.codes import new_code
from arena.engine import CURRENT_RULES
from arena.models import SEATS, BotLevel, Fighter, Room, Round, Seat
from arena.upkeep import changing, vacate
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit
from pets.models import Pet

NEW_ROOMS = RateLimit("new rooms", allowed=20, seconds=600)
CODE_ATTEMPTS = 20


def create_room(user: User, *, public: bool, owned_pet_id: int | None = None) -> Room:
    owned = _fighter(user) if owned_pet_id is None else choose_fighter(user, owned_pet_id)
    NEW_ROOMS.spend(user.pk)
    for _ in range(CODE_ATTEMPTS):
        try:
            with transaction.atomic():
                created = Room.objects.create(code=new_code(), is_public=public, creator=user)
                with changing(created.pk) as room:
                    room.seats.create(number=0, user=user, owned_pet=owned)
        except IntegrityError:
            continue
        return room
    raise Refusal("Every room code that we tried is in use. Try again in a moment.", status=503)


# The rest take a room that the caller is `changing`.


def sit(room: Room, user: User) -> None:
    if not room.seats.filter(user=user).exists():
        room.seats.create(number=_free_seat(room), user=user, owned_pet=_fighter(user))


def stand(room: Room, user: User) -> None:
    vacate(room, _seat_of(room, user), timezone.now())


def choose_pet(room: Room, user: User, owned_pet_id: int) -> None:
    seat = _seat_of(room, user)
    seat.owned_pet = choose_fighter(user, owned_pet_id)
    seat.save(update_fields=["owned_pet"])


def add_bot(room: Room, user: User, level: int) -> None:
    _require_host(room, user, "add bots")
    if level not in BotLevel.values:
        raise Refusal(f"A bot's level is 1, 2 or 3, not {level}.")
    room.seats.create(number=_free_seat(room), bot=level, bot_pet=_pet_for_a_bot(room))


def remove(room: Room, user: User, number: int) -> None:
    _require_host(room, user, "remove players")
    seat = next((seat for seat in room.seats.all() if seat.number == number), None)
    if seat is None or seat.user_id == user.pk:
        raise Refusal("There is nobody else in that seat.")
    if seat.user_id:
        # Otherwise a host who is losing could win by removing everybody.
        if room.round and room.is_playing and room.round.fighters.filter(user=seat.user_id).exists():
            raise Refusal("Nobody can be removed while they are fighting. Wait for the round to end.")
        room.barred.add(seat.user_id)
        room.connections.filter(user=seat.user_id).delete()
    seat.delete()


def get_ready(room: Room, user: User) -> None:
    """The round starts by itself once every person who is here has said so."""
    if room.is_playing:
        return
    room.seats.filter(pk=_seat_of(room, user).pk).update(ready=True)
    entrants = _entrants(room)
    if len(entrants) > 1 and all(seat.ready or seat.bot for seat in entrants):
        _start_round(room, entrants)


def launch(room: Room, user: User) -> None:
    _require_host(room, user, "start a round")
    if room.is_playing:
        raise Refusal("A round is already under way.", status=409)
    entrants = _entrants(room)
    if len(entrants) < 2:
        raise Refusal("A round needs two fighters. Invite a friend or add a bot.", status=409)
    _start_round(room, entrants)


def _start_round(room: Room, entrants: list[Seat]) -> None:
    # Epochs go on counting from the last round, so that its stray frames are fenced out too.
    epoch = room.round.epoch if room.round else 0
    room.round = Round.objects.create(rules=CURRENT_RULES, seed=secrets.randbits(32), epoch=epoch)
    Fighter.objects.bulk_create(
        Fighter(
            round=room.round,
            seat=index,
            user_id=seat.user_id,
            bot=seat.bot,
            pet=seat.entrant.pet,
            rarity=seat.entrant.rarity,
            **asdict(seat.entrant.stats),
        )
        for index, seat in enumerate(entrants)
    )
    room.seats.update(ready=False)


def _entrants(room: Room) -> list[Seat]:
    """Those who are here, each with a pet that may still fight."""
    seats = list(room.seats.filter(absent_since=None).select_related("user", "owned_pet__pet", "bot_pet"))
    for seat in seats:
        if not seat.entrant.pet.is_playable:
            if seat.user:
                seat.owned_pet = _fighter(seat.user)
            else:
                seat.bot_pet = _pet_for_a_bot(room)
            seat.save(update_fields=["owned_pet", "bot_pet"])
    return seats


def _fighter(user: User) -> OwnedPet:
    if owned := fighter_of(user):
        return owned
    raise Refusal(
        f"{user.handle} has no pet yet: the catalogue is still filling. Try again in a moment.", status=409
    )


def _pet_for_a_bot(room: Room) -> Pet:
    seated = [seat.entrant.pet_id for seat in room.seats.select_related("owned_pet", "bot_pet")]
    for pets in (Pet.objects.drawable().exclude(pk__in=seated), Pet.objects.drawable()):
        if count := pets.count():
            return pets.order_by("pk")[secrets.randbelow(count)]
    raise Refusal("The catalogue has no pet for a bot yet.", status=409)


def _free_seat(room: Room) -> int:
    if free := set(range(SEATS)) - set(room.seats.values_list("number", flat=True)):
        return min(free)
    raise Refusal(
        f"This room is full: all {SEATS} seats are taken. You can watch until one is free.", status=409
    )


def _seat_of(room: Room, user: User) -> Seat:
    if seat := room.seats.filter(user=user).first():
        return seat
    raise Refusal("You are watching. Take a seat first.", status=403)


def _require_host(room: Room, user: User, action: str) -> None:
    host = room.host_among(room.seats.all())
    if host is None or host.user_id != user.pk:
        raise Refusal(f"Only the room’s host can {action}.", status=403)
