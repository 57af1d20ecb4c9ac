from django.conf import settings
from django.db import models
from django.db.models import Q

from arena.models import Fighter, Round
from rankings.models.listing import Listed
from rankings.skill.formula import Finish, Skill
from rankings.tiers import PROVISIONAL, PROVISIONAL_ROUNDS, tier_of


class RatedRound(models.Model):
    """A rated round's verdict. The ids give the order in which verdicts move ratings."""

    round = models.OneToOneField(Round, models.CASCADE, related_name="+")
    at = models.DateTimeField(db_index=True, help_text="When it ended, but never before the one ahead of it.")
    is_stale = models.BooleanField(default=False, help_text="It, and all after it, must be worked out again.")

    class Meta:
        indexes = [models.Index(fields=["id"], condition=Q(is_stale=True), name="stale_rated_rounds")]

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
    place = models.PositiveSmallIntegerField(default=0)
    left = models.BooleanField(default=False)
    mu = models.FloatField(default=0)
    sigma = models.FloatField(default=0)
    from_new_accounts = models.FloatField(default=0)
    rounds = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(fields=["account", "rated_round"], condition=Q(counts=True), name="results_in_order")
        ]

    def __str__(self) -> str:
        return f"Rated {self.skill.number}"

    @property
    def finish(self) -> Finish:
        return Finish(self.account, self.side, self.place, self.left, self.was_new)

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma, self.from_new_accounts, self.rounds)


class Rating(Listed):
    """An account's latest result that counts."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    number = models.IntegerField()
    rounds = models.PositiveIntegerField()
    is_provisional = models.BooleanField()

    class Meta:
        indexes = [
            models.Index(
                fields=["-number", "-rounds", "user"],
                condition=Q(is_listed=True, is_provisional=False),
                name="rating_board",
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

    def __str__(self) -> str:
        return "Rating lock"

    @classmethod
    def take(cls) -> None:
        """Until the transaction ends."""
        cls.objects.select_for_update().get_or_create(pk=1)
