from django.conf import settings
from django.db import models
from django.utils import timezone


class PointsEntry(models.Model):
    """One win. An account's `points` is the sum of its entries, and its `wins` is their number."""

    class Kind(models.TextChoices):
        FULL = "full"
        SPARRING = "sparring"

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="ledger")
    amount = models.PositiveIntegerField()
    kind = models.CharField(max_length=16, choices=Kind)
    reference = models.CharField(max_length=64, unique=True, help_text="What was won. It pays once.")
    earned_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "points entries"
        indexes = [models.Index(fields=["user", "earned_at"])]

    def __str__(self) -> str:
        return f"{self.amount} points for {self.reference}"
