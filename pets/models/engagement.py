from django.conf import settings
from django.db import models

from pets.models.pet import Pet


class Engagement(models.Model):
    """An account has liked, downloaded or viewed a pet here. `pets.counting` decides what that adds."""

    class Kind(models.TextChoices):
        LIKE = "like"
        DOWNLOAD = "download"
        VIEW = "view"

    pet = models.ForeignKey(Pet, models.CASCADE, related_name="engagements", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        null=True,
        related_name="+",
        help_text="Empty for a count that version 1.0.0 kept after its account was deleted or suspended.",
    )
    kind = models.CharField(max_length=16, choices=Kind)
    network = models.CharField(
        max_length=16, blank=True, help_text="A keyed hash of the pet and the network that this came from."
    )
    counts_in_full = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["pet", "kind", "user"], name="account_counts_once")]
        indexes = [models.Index(fields=["pet", "kind", "network"], name="engagements_by_network")]

    def __str__(self) -> str:
        return f"{self.kind} of {self.pet}"
