from django.db import models
from django.utils import timezone

from arena.models import Player

LONGEST_TEXT = 300


class Notice(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="notices")
    text = models.CharField(max_length=LONGEST_TEXT)
    path = models.CharField(max_length=200, help_text="Of the page that it is about.")
    sent_at = models.DateTimeField(default=timezone.now, db_index=True)
    is_read = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.text
