"""The pets that an account is still owed: its starters, and replacements for pets that were taken down."""

import secrets

from django.db import transaction
from django.utils import timezone

from accounts.collection.starters import give_starters, starters_owed
from accounts.models import OwnedPet, User
from pets.models import Pet


def pets_owed(user: User) -> int:
    return starters_owed(user) + user.collection.awaiting_replacement().count()


def give_what_is_owed(user: User) -> int:
    """Hand over the starters and replacements that the catalogue was too small to supply at the time."""
    return len(give_starters(user)) + _replace(list(user.collection.awaiting_replacement()))


def replace_copies_of(pet: Pet) -> int:
    """Turn every copy of `pet` into another pet of the same rarity, and return how many were changed.

    If the catalogue has nothing else, its owners get their replacements when it has. The copy that its
    publisher was given stays as it is.
    """
    return _replace(list(OwnedPet.objects.replaceable().filter(pet=pet)))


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
