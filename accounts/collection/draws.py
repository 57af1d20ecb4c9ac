import secrets

from django.db.models import QuerySet

from pets.models import Pet


def draw_pets(pool: QuerySet[Pet], count: int) -> list[Pet]:
    """Up to `count` different pets, each as likely as any other."""
    ids = list(pool.values_list("pk", flat=True))
    drawn = secrets.SystemRandom().sample(ids, min(count, len(ids)))
    return list(Pet.objects.filter(pk__in=drawn))
