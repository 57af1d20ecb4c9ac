"""Database rows for tests."""

from itertools import count

from accounts.models import OwnedPet, User
from harness.packages import valid_package
from pets import store
from pets.models import Pet
from pets.stats import STAT_NAMES

PASSWORD = "correct horse battery"
numbers = count(1)


def make_user(handle, **fields):
    return User.objects.create_user(f"{handle}@example.com", handle, PASSWORD, **fields)


def build_pet(slug=None, **fields):
    """An unsaved pet whose stats are computed, for `bulk_create`."""
    slug = slug or f"pet-{next(numbers)}"
    defaults = {
        "name": slug.replace("-", " ").title(),
        "source": Pet.Source.IMPORT,
        "status": Pet.Status.PUBLISHED,
        "license": "CC0-1.0",
        "pixel_hash": slug,
        **{name: f"pets/{name}/{slug}.webp" for name in ("sheet", "strip", "battle_sheet")},
    }
    pet = Pet(slug=slug, **defaults | fields)
    pet.reindex()
    return pet


def make_pet(slug=None, **fields):
    """A pet with no files. Each stat is 50 unless given, until a save computes it."""
    pet = build_pet(slug, **fields)
    for stat in (*STAT_NAMES, "overall"):
        setattr(pet, stat, fields.get(stat, 50))
    return Pet.objects.bulk_create([pet])[0]


def store_pet(seed=0, name="Mochi", *, version=1, **fields):
    """A pet with real files, made as the site makes one."""
    package = valid_package(seed, name, version=version, license="CC0-1.0")
    return store.add_pet(package, **{"source": Pet.Source.IMPORT} | fields)


def give_pet(user, pet=None, **fields):
    return OwnedPet.objects.create(owner=user, pet=pet or make_pet(), **fields)
