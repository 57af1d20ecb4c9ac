from typing import Any

from pets.management.base import DatabaseCommand
from pets.seeding import load_bundled_pets


class Command(DatabaseCommand):
    help = "Add the pets that ship with the site, so that it is playable without the feed. Safe to repeat."

    def handle(self, *args: Any, **options: Any) -> None:
        added = load_bundled_pets()
        for pet in added:
            self.say(f"added {pet.slug}")
        self.say(self.style.SUCCESS(f"Bundled pets added: {len(added)}."))
