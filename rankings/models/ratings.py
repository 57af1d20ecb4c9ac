from django.conf import settings
from django.db import models
from django.db.models import Q

from arena.models import Fighter, Round
from rankings.models.listing import Listed
from rankings.tiers import PROVISIONAL, PROVISIONAL_ROUNDS, tier_of


class RatedRound(models.Model):
    """A rated round's verdict. The ids give the order in which verdicts move ratings."""

    round = models.OneToOneField(Round, models.CASCADE, related_name="+")
    at = models.DateTimeField(help_text="When the round ended.")

    def __str__(self) -> str:
        return f"Rated round {self.pk}"


class RatedResult(models.Model):
    """One fighter of a rated round, and their account's rating after it."""

    rated_round = models.ForeignKey(RatedRound, models.CASCADE, related_name="results")
    fighter = models.OneToOneField(Fighter, models.CASCADE, related_name="+")
    account = models.BigIntegerField(
        null=True, help_text="The account's id, which outlives it so that a rebuild gives the same numbers."
    )
    was_new = models.BooleanField(help_text="The account was not established at the verdict.")

    # The rest is worked out from the rounds, and again by every rebuild.
    counts = models.BooleanField(default=False, help_text="Off for a voided round.")
    side = models.PositiveSmallIntegerField(default=0)
    place = models.PositiveSmallIntegerField(default=0, help_text="With leaving as last place.")
    mu = models.FloatField(default=0)
    sigma = models.FloatField(default=0)
    from_new_accounts = models.FloatField(default=0)
    rounds = models.PositiveIntegerField(default=0)
    number = models.IntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["account", "rated_round"], name="results_in_order")]

    def __str__(self) -> str:
        return f"Rated {self.number}"


class Rating(Listed):
    """An account's latest result that counts."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    number = models.IntegerField()
    rounds = models.PositiveIntegerField()
    is_provisional = models.BooleanField()

    class Meta:
        indexes = [
            models.Index(
                fields=["is_provisional", "-number", "user"], condition=Q(is_listed=True), name="rating_board"
            )
        ]

    def __str__(self) -> str:
        return f"{self.number}?" if self.is_provisional else str(self.number)

    @property
    def tier(self) -> str:
        return PROVISIONAL if self.is_provisional else tier_of(self.number)

    @property
    def rounds_to_go(self) -> int:
        return max(0, PROVISIONAL_ROUNDS - self.rounds)


class RatingLock(models.Model):
    """One row. Whoever changes ratings holds it, which puts verdicts in one order."""

    rebuild_from = models.BigIntegerField(
        null=True, help_text="The id of the first rated round whose results must be worked out again."
    )

    def __str__(self) -> str:
        return "Rating lock"
