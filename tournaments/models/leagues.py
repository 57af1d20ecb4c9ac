from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.urls import reverse

from tournaments.models.tournaments import new_tournament_id


class League(models.Model):
    """Tournaments that add up to one table. Each is a night, and the next is a copy of the latest."""

    id = models.CharField(max_length=16, primary_key=True, default=new_tournament_id, editable=False)
    organiser = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    ended_at = models.DateTimeField(null=True)

    # These are empty unless it repeats every week.
    zone = models.CharField(max_length=64, blank=True)
    weekly_since = models.DateTimeField(
        null=True, help_text="Its weekday and local time are those of every night."
    )
    last_planned = models.DateTimeField(null=True, help_text="A night may start sooner than was planned.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"League {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("tournaments:league", args=[self.id])

    def next_start(self, now: datetime) -> datetime:
        """A local time that the clocks skip comes an hour later, and one that they repeat comes the first time."""
        assert self.weekly_since
        start = self.weekly_since.astimezone(ZoneInfo(self.zone))
        while start.astimezone(UTC) <= max(now, self.last_planned or now):
            start += timedelta(weeks=1)  # on the wall clock
        return start.astimezone(UTC)
