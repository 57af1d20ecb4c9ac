"""Which pet sits in a seat: one that its holder owns, or one that they borrow."""

import secrets

from django.utils.translation import gettext as _

from accounts.collection.fighters import fighter_of
from accounts.models import OwnedPet, User
from arena.models import Player, Room, Seat
from arena.rooms import settings
from foundation.errors import Refusal
from pets.models import Pet


def give_a_pet(room: Room, seat: Seat, wanted: Pet | None = None) -> None:
    """Lend the `wanted` pet if the room allows that. Otherwise an account brings its own, and others get any."""
    if wanted and not why_not_borrow(room, wanted):
        seat.owned_pet, seat.borrowed_pet = None, wanted
    elif seat.player and seat.player.user:
        seat.owned_pet, seat.borrowed_pet = own_fighter(seat.player.user), None
    else:
        seat.owned_pet, seat.borrowed_pet = None, random_pet(_seated_pets(room))


def own_fighter(user: User) -> OwnedPet:
    if owned := fighter_of(user):
        return owned
    raise Refusal(
        _("%(name)s has no pet yet: the catalogue is still filling. Try again in a moment.")
        % {"name": user.name},
        status=409,
    )


def pet_to_borrow(room: Room, slug: str) -> Pet:
    pet = Pet.objects.public().filter(slug=slug).first()
    if pet is None:
        raise Refusal(_("No public pet has that id, so it cannot be borrowed."), status=404)
    if reason := why_not_borrow(room, pet):
        raise Refusal(reason, status=403)
    return pet


def why_not_borrow(room: Room, pet: Pet) -> str:
    if settings.values(room)["pets"] != "any":
        return _("This room is for owned pets only.")
    if not pet.is_public:
        return _("That pet is no longer public.")
    if pet.adult and room.is_public:
        return _("A pet that is tagged nsfw can be borrowed only in a private room.")
    return ""


def take_borrowed_pets_back(room: Room, **only: Player) -> None:
    for seat in room.seats.filter(player__isnull=False, owned_pet=None, **only).with_pets():
        give_a_pet(room, seat)
        seat.save(update_fields=["owned_pet", "borrowed_pet"])


def _seated_pets(room: Room) -> list[int]:
    return [seat.copy.pet_id for seat in room.seats.select_related("owned_pet", "borrowed_pet")]


def random_pet(taken: list[int]) -> Pet:
    """One that is not taken, if there is one."""
    for pets in (Pet.objects.drawable().exclude(pk__in=taken), Pet.objects.drawable()):
        if count := pets.count():
            return pets.order_by("pk")[secrets.randbelow(count)]
    raise Refusal(_("The catalogue has no pet to lend yet."), status=409)
