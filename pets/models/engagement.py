from django.conf import settings
from django.db import models

from pets.models.pet import Pet


class Engagement(models.Model):
    """An account has liked, downloaded or viewed a pet here. Each counts once."""

    class Kind(models.TextChoices):
        LIKE = "like"
        DOWNLOAD = "download"
        VIEW = "view"

    pet = models.ForeignKey(Pet, models.CASCADE, related_name="engagements", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=16, choices=Kind)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["pet", "kind", "user"], name="account_counts_once")]

    def __str__(self) -> str:
        return f"{self.kind} of {self.pet}"
