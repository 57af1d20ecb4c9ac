from typing import Any

from django.core.management.base import BaseCommand

from rankings.models import Rating
from rankings.ratings.rebuilding import rebuild_all


class Command(BaseCommand):
    help = "Work out every rating again from the rated rounds. The site can keep running."

    def handle(self, *args: Any, **options: Any) -> None:
        before = set(Rating.objects.values_list("user", "number", "rounds"))
        rounds = rebuild_all()
        after = set(Rating.objects.values_list("user", "number", "rounds"))
        changed = {user for user, *_ in before ^ after}
        self.stdout.write(f"Rated rounds: {rounds}. Ratings: {len(after)}. Changed: {len(changed)}.")
