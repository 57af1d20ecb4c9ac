from django.conf import settings
from django.db import models
from django.db.models import Q

from pets.models import Pet
from rankings.models.listing import Listed


class Tally(models.Model):
    """A count of judged rounds that had people on two sides."""

    rounds = models.IntegerField(default=0)
    wins = models.IntegerField(default=0)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.wins} wins in {self.rounds} rounds"


class PetTotal(Tally):
    """A pet's results with every player, including visitors and accounts that are gone. Bots do not count."""

    pet = models.OneToOneField(Pet, models.CASCADE, primary_key=True, related_name="+")


class PetRecord(Tally, Listed):
    """One account's results with one pet."""

    pet = models.ForeignKey(Pet, models.CASCADE, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "pet"], name="one_record_per_pet")]
        indexes = [
            models.Index(
                fields=["pet", "-wins", "rounds", "user"],
                condition=Q(is_listed=True, wins__gt=0),
                name="best_players",
            )
        ]
