"""Database rows for tests that do not look at a pet's pixels."""

from itertools import count

from accounts.models import OwnedPet, User
from pets.models import Pet

PASSWORD = "correct horse battery"
numbers = count(1)


def make_user(handle, **fields):
    return User.objects.create_user(f"{handle}@example.com", handle, PASSWORD, **fields)


def make_pet(slug=None, **fields):
    slug = slug or f"pet-{next(numbers)}"
    defaults = {
        "name": slug.replace("-", " ").title(),
        "source": Pet.Source.IMPORT,
        "status": Pet.Status.PUBLISHED,
        "license": "CC0-1.0",
        "pixel_hash": slug,
        **{name: f"pets/{slug}-{name}.webp" for name in ("sheet", "strip", "battle_sheet")},
        **dict.fromkeys(("power", "speed", "defense", "stamina", "overall"), 50),
    }
    return Pet.objects.create(slug=slug, **defaults | fields)


def give_pet(user, pet=None, **fields):
    return OwnedPet.objects.create(owner=user, pet=pet or make_pet(), **fields)
