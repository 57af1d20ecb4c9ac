from typing import Any

from django.core.management import BaseCommand

from pets.seeding import load_bundled_pets


class Command(BaseCommand):
    help = "Add the pets that ship with the site, so that it is playable without the feed. Safe to repeat."

    def handle(self, *args: Any, **options: Any) -> None:
        added = load_bundled_pets()
        for pet in added:
            self.stdout.write(f"added {pet.slug}")
        self.stdout.write(self.style.SUCCESS(f"Bundled pets added: {len(added)}."))
