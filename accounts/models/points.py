from django.conf import settings
from django.db import models
from django.utils import timezone


class PointsEntry(models.Model):
    """A line of the ledger. An account's `points` and `wins` are the sums of its entries'."""

    class Kind(models.TextChoices):
        FULL = "full"
        SPARRING = "sparring"
        BONUS = "bonus"
        REVERSAL = "reversal"

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="ledger")
    amount = models.IntegerField()
    wins = models.SmallIntegerField(default=1, help_text="What it adds to the account's wins.")
    kind = models.CharField(max_length=16, choices=Kind)
    reference = models.CharField(max_length=64, help_text="What it is for. That pays an account once.")
    earned_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "points entries"
        constraints = [models.UniqueConstraint(fields=["user", "reference"], name="one_entry_per_reference")]
        indexes = [models.Index(fields=["user", "earned_at"])]

    def __str__(self) -> str:
        return f"{self.amount} points for {self.reference}"
