from django.db import transaction

from accounts.collection.draws import draw_varied_pets
from accounts.models import OwnedPet, User
from accounts.models.collection import STARTERS
from pets.models import Pet


def starters_owed(user: User) -> int:
    return max(0, STARTERS - user.collection.filter(origin=OwnedPet.Origin.STARTER).count())


def give_starters(user: User) -> list[OwnedPet]:
    """Give as many of the starters still owed as the catalogue can supply, and return them."""
    if not starters_owed(user):
        return []
    with transaction.atomic():
        if not User.objects.lock(user.pk):
            return []
        held = user.collection.filter(origin=OwnedPet.Origin.STARTER)
        free_slots = sorted(set(range(STARTERS)) - set(held.values_list("starter_slot", flat=True)))
        pool = Pet.objects.drawable().exclude(pk__in=held.values("pet"))
        pets = draw_varied_pets(pool, starters_owed(user), held.values_list("pet__move", flat=True))
        return OwnedPet.objects.bulk_create(
            OwnedPet(owner=user, pet=pet, origin=OwnedPet.Origin.STARTER, starter_slot=slot)
            for pet, slot in zip(pets, free_slots, strict=False)
        )
