from django.db import models
from django.utils import timezone


class StoredLineup(models.Model):
    """The picture that is kept, in one language, for a room or anything else with a link. See pets.lineups."""

    subject = models.CharField(max_length=64, primary_key=True)
    content_hash = models.CharField(max_length=64)
    file = models.FileField(max_length=200)
    expires_at = models.DateTimeField(db_index=True)
    drawn_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.subject
