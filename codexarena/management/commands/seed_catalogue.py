from typing import Any

from pets.management.base import DatabaseCommand
from pets.seeding import seed_catalogue


class Command(DatabaseCommand):
    help = (
        "Queue a mirror run, and load the bundled pets if the feed cannot supply a new site. `up` runs this."
    )

    def handle(self, *args: Any, **options: Any) -> None:
        seed_catalogue()
