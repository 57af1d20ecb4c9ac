from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone

from pets.models import Pet
from pets.stats import Stats


class Rarity(models.TextChoices):
    COMMON = "common"
    RARE = "rare"
    EPIC = "epic"
    LEGENDARY = "legendary"


BOOSTS = {Rarity.COMMON: 0, Rarity.RARE: 5, Rarity.EPIC: 10, Rarity.LEGENDARY: 18}


class OwnedPetQuerySet(models.QuerySet["OwnedPet"]):
    def playable(self) -> Self:
        return self.filter(pet__status=Pet.Status.PUBLISHED).select_related("pet")


class OwnedPet(models.Model):
    """One account's copy of a pet."""

    class Origin(models.TextChoices):
        STARTER = "starter"
        SHOP = "shop"

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="collection")
    pet = models.ForeignKey(Pet, models.PROTECT, related_name="copies")
    rarity = models.CharField(max_length=16, choices=Rarity, default=Rarity.COMMON)
    origin = models.CharField(max_length=16, choices=Origin, default=Origin.STARTER)
    acquired_at = models.DateTimeField(default=timezone.now)

    objects = OwnedPetQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.rarity} {self.pet}"

    @property
    def stats(self) -> Stats:
        return self.pet.stats.boosted(BOOSTS[Rarity(self.rarity)])
