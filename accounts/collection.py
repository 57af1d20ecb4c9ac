"""An account's pets: the one it fights with, and what it gets for one that was taken down."""

import secrets

from django.db import transaction
from django.utils import timezone

from accounts.models import OwnedPet, User
from accounts.starters import give_starters, starters_owed
from foundation.errors import Refusal
from pets.models import Pet


def fighter_of(user: User) -> OwnedPet | None:
    """The remembered fighter if it can still fight, or else the best pet that can."""
    give_what_is_owed(user)
    return current_fighter(user)


def current_fighter(user: User) -> OwnedPet | None:
    """As `fighter_of`, but it gives nothing."""
    playable = user.collection.playable()
    # Asks the database, because a socket's `user` is as old as its connection.
    remembered = playable.filter(pk__in=User.objects.filter(pk=user.pk).values("fighter")).first()
    return remembered or playable.best_first().first()


def choose_fighter(user: User, owned_pet_id: int) -> OwnedPet:
    owned = user.collection.select_related("pet").filter(pk=owned_pet_id).first()
    if owned is None:
        raise Refusal("That pet is not in your collection.", status=403)
    if not owned.pet.is_playable:
        raise Refusal("That pet has left the catalogue, so it cannot fight.", status=409)
    User.objects.filter(pk=user.pk).update(fighter=owned)
    user.fighter = owned
    return owned


def pets_owed(user: User) -> int:
    return starters_owed(user) + user.collection.awaiting_replacement().count()


def give_what_is_owed(user: User) -> int:
    """Hand over the starters and replacements that the catalogue was too small to supply at the time."""
    return len(give_starters(user)) + _replace(list(user.collection.awaiting_replacement()))


def replace_copies_of(pet: Pet) -> int:
    """Turn every copy of `pet` into another pet of the same rarity, and return how many were changed.

    If the catalogue has nothing else, its owners get their replacements when it has.
    """
    return _replace(list(OwnedPet.objects.filter(pet=pet)))


def _replace(copies: list[OwnedPet]) -> int:
    if not copies:
        return 0
    pool = set(Pet.objects.drawable().values_list("pk", flat=True)) - {copy.pet_id for copy in copies}
    if not pool:
        return 0
    replaced = 0
    with transaction.atomic():
        for copy in sorted(copies, key=lambda copy: copy.pk):
            held = set(OwnedPet.objects.filter(owner=copy.owner_id).values_list("pet", flat=True))
            replaced += OwnedPet.objects.filter(pk=copy.pk, pet=copy.pet_id).update(
                pet=secrets.choice(list(pool - held or pool)), replaced_at=timezone.now()
            )
    return replaced
