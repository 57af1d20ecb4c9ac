from dataclasses import fields
from functools import reduce
from operator import add
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import F
from django.db.models.functions import Least
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from pets.models import Pet
from pets.stats import HIGHEST, Stats


class Rarity(models.TextChoices):
    COMMON = "common", pgettext_lazy("rarity", "Common")
    RARE = "rare", pgettext_lazy("rarity", "Rare")
    EPIC = "epic", pgettext_lazy("rarity", "Epic")
    LEGENDARY = "legendary", pgettext_lazy("rarity", "Legendary")


BOOSTS = {Rarity.COMMON: 0, Rarity.RARE: 5, Rarity.EPIC: 10, Rarity.LEGENDARY: 18}
STARTERS = 5


class OwnedPetQuerySet(models.QuerySet["OwnedPet"]):
    def playable(self) -> Self:
        return self.filter(pet__status=Pet.Status.PUBLISHED).select_related("pet")

    def awaiting_replacement(self) -> Self:
        """Copies of pets that left at a time when the catalogue had nothing to give instead."""
        left = [Pet.Status.TAKEN_DOWN, Pet.Status.WITHDRAWN, Pet.Status.REJECTED]
        return self.replaceable().filter(pet__status__in=left)

    def replaceable(self) -> Self:
        """A publisher's own copy is not, or publishing and withdrawing would mint other pets."""
        return self.exclude(origin=OwnedPet.Origin.PUBLISHED)

    def in_review(self) -> Self:
        return self.filter(pet__status__in=[Pet.Status.PENDING_REVIEW, Pet.Status.UNKNOWN_PROVENANCE])

    def with_boosts(self) -> Self:
        """Adds `boost`, each boosted stat under its own name, and their `total`, to sort by."""
        boost = models.Case(*(models.When(rarity=rarity, then=value) for rarity, value in BOOSTS.items()))
        stats = {
            stat.name: Least(F(f"pet__{stat.name}") + F("boost"), HIGHEST, output_field=models.IntegerField())
            for stat in fields(Stats)
        }
        return self.alias(boost=boost, **stats, total=reduce(add, map(F, stats)))

    def best_first(self, first: "OwnedPet | None" = None) -> Self:
        pinned = [models.Case(models.When(pk=first.pk, then=0), default=1)] if first else []
        return self.with_boosts().order_by(*pinned, "-total", "pk")


class OwnedPet(models.Model):
    """One account's copy of a pet."""

    class Origin(models.TextChoices):
        STARTER = "starter"
        SHOP = "shop"
        PUBLISHED = "published"

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="collection")
    pet = models.ForeignKey(Pet, models.PROTECT, related_name="copies")
    rarity = models.CharField(max_length=16, choices=Rarity, default=Rarity.COMMON)
    origin = models.CharField(max_length=16, choices=Origin, default=Origin.STARTER)
    acquired_at = models.DateTimeField(default=timezone.now)
    starter_slot = models.PositiveSmallIntegerField(null=True, blank=True, editable=False)
    replaced_at = models.DateTimeField(
        null=True, blank=True, help_text="When this pet took the place of one that was taken down."
    )
    level = models.PositiveSmallIntegerField(
        default=1, db_default=1, editable=False, help_text="It changes only looks. The mastery app sets it."
    )

    objects = OwnedPetQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owner", "starter_slot"], name="one_starter_a_slot"),
            models.UniqueConstraint(
                fields=["pet"], condition=models.Q(origin="published"), name="one_publishers_copy_a_pet"
            ),
            models.CheckConstraint(condition=models.Q(starter_slot__lt=STARTERS), name="five_starter_slots"),
            models.CheckConstraint(condition=models.Q(rarity__in=Rarity.values), name="known_rarity"),
        ]

    def __str__(self) -> str:
        return f"{self.rarity} {self.pet}"

    @property
    def boost(self) -> int:
        return BOOSTS[Rarity(self.rarity)]

    @property
    def stats(self) -> Stats:
        return self.pet.stats.boosted(self.boost)
