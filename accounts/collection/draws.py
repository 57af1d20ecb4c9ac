import secrets
from collections import Counter
from collections.abc import Iterable

from django.db.models import QuerySet

from pets.models import Pet


def draw_pets(pool: QuerySet[Pet], count: int) -> list[Pet]:
    """Up to `count` different pets, each as likely as any other."""
    ids = list(pool.values_list("pk", flat=True))
    drawn = secrets.SystemRandom().sample(ids, min(count, len(ids)))
    return list(Pet.objects.filter(pk__in=drawn))


def draw_varied_pets(pool: QuerySet[Pet], count: int, moves_held: Iterable[str]) -> list[Pet]:
    """As `draw_pets`, but no signature move comes twice while the pool has one that is missing."""
    candidates = list(pool.values_list("pk", "move"))
    secrets.SystemRandom().shuffle(candidates)
    seen, repeats = Counter(moves_held), {}
    for pk, move in candidates:
        repeats[pk] = seen[move]
        seen[move] += 1
    return list(Pet.objects.filter(pk__in=sorted(repeats, key=repeats.__getitem__)[:count]))
