"""Filling the scratch site. The same numbers always give the same rows."""

import random
from dataclasses import asdict, replace
from datetime import UTC, datetime, timedelta
from itertools import cycle

from django.db import connection

from accounts.models import OwnedPet, User
from harness.factories import build_pet
from pets.files import read_file, write_art, write_file
from pets.format import scrub_metadata, validate_leniently
from pets.models import Pet

NAMES = [
    "Otter",
    "Pixel",
    "Mochi",
    "Dragon",
    "Byte",
    "Corgi",
    "咕咚",
    "小猫",
    "うさぎ",
    "Noir",
    "Toast",
    "Luna",
]
WORDS = [
    "a",
    "small",
    "round",
    "sleepy",
    "brave",
    "companion",
    "who",
    "naps",
    "on",
    "your",
    "keyboard",
    "and",
    "cheers",
    "when",
    "tests",
    "pass",
]
TAGS = ["cute", "pixel", "retro", "mascot", "soft", "anime", "robot", "food"]
START = datetime(2026, 1, 1, tzinfo=UTC)


def grow_pets(total: int) -> None:
    Pet.objects.bulk_create(map(_pet, range(Pet.objects.count(), total)), batch_size=500)
    analyse()


def _pet(number: int) -> Pet:
    dice = random.Random(number)
    likes = min(int(dice.paretovariate(0.7)) - 1, 10**6)
    text = {
        "name": " ".join(dice.sample(NAMES, 2)),
        "description": " ".join(dice.choices(WORDS, k=22)),
        "author": f"maker{number % 900}",
        "kind": dice.choice(["animal", "object", "person", "creature"]),
        "tags": dice.sample(TAGS, dice.randrange(4)),
    }
    pet: Pet = build_pet(
        f"pet-{number}",
        source=Pet.Source.MIRROR,
        uploaded_at=START + timedelta(minutes=number),
        added_at=START,
        upstream_id=f"pet-{number}",
        upstream_url=f"https://feed.example/share/pet-{number}",
        upstream_sheet_url=f"https://feed.example/assets/pets/v/1767225600000/pet-{number}/spritesheet.webp",
        upstream_text=text,
        upstream_likes=likes,
        upstream_views=likes * 9 + dice.randrange(120),
        sheet_sha256=dice.randbytes(32).hex(),
        pixel_hash=dice.randbytes(32).hex(),
        **text,
    )
    return pet


def add_accounts(total: int) -> None:
    """Most have won a little, so that many tie. The best have a fighter, which the leaderboard shows."""
    dice = random.Random(0)
    wins = (min(int(dice.paretovariate(1.2)) - 1, 5000) for _ in range(total))
    User.objects.bulk_create(
        (
            User(
                email=f"player{n}@example.com", handle=f"player{n}", password="!", wins=won, points=won * 100
            )
            for n, won in enumerate(wins)
        ),
        batch_size=2000,
    )
    for user, pet in zip(User.objects.order_by("-points")[:200], Pet.objects.all()[:200], strict=False):
        user.fighter = OwnedPet.objects.create(owner=user, pet=pet)
        user.save()
    analyse()


def give_art(pets: list[Pet], sheets: list[bytes]) -> None:
    """Each pet gets files of its own, so that the browser fetches and decodes every one."""
    reports = (validate_leniently(sheet, scrub_metadata(pet_id="art", name="Art")) for sheet in sheets)
    arts = [write_art(report.package) for report in reports if report.package]
    for pet, art in zip(pets, cycle(arts)):
        copy = replace(
            art,
            sheet=write_file(f"pets/sheet/{pet.slug}.webp", read_file(art.sheet)),
            strip=write_file(f"pets/strip/{pet.slug}.webp", read_file(art.strip)),
        )
        Pet.objects.filter(pk=pet.pk).update(**asdict(copy))


def analyse() -> None:
    """What PostgreSQL's autovacuum would have done by now. Nothing does it for SQLite, so neither does this."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
