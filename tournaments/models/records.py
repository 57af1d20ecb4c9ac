from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from tournaments.models.matches import Match
from tournaments.models.tournaments import Entry, Tournament


class Act(models.Model):
    """Something that the organiser did. The page lists them all."""

    class Kind(models.TextChoices):
        STARTED = "started", "started it early"
        EDITED = "edited", "changed its details"
        REMOVED = "removed", "removed {}"
        REPEATED = "repeated", "had {} fought again"
        CANCELLED = "cancelled", "cancelled it"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="acts")
    kind = models.CharField(max_length=12, choices=Kind)
    entry = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        ordering = ["pk"]

    def __str__(self) -> str:
        sentences: dict[str, str] = {
            self.Kind.STARTED: _("The organiser started it early."),
            self.Kind.EDITED: _("The organiser changed its details."),
            self.Kind.REMOVED: _("The organiser removed %(name)s."),
            self.Kind.REPEATED: _("The organiser had %(match)s fought again."),
            self.Kind.CANCELLED: _("The organiser cancelled it."),
        }
        return sentences[self.kind] % {"name": self.entry, "match": self.match and self.match.title}


class NameReportQuerySet(models.QuerySet["NameReport"]):
    def open(self) -> Self:
        return self.filter(status=NameReport.Status.OPEN)


class NameReport(models.Model):
    """Somebody's complaint about the name of a tournament, or of one of its entrants."""

    class Status(models.TextChoices):
        OPEN = "open"
        UPHELD = "upheld"
        DISMISSED = "dismissed"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="reports")
    entry = models.ForeignKey(
        Entry, models.CASCADE, null=True, related_name="+", help_text="Empty for the tournament's own name."
    )
    name = models.CharField(max_length=60, help_text="As it was when reported.")
    reporter = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    filed_at = models.DateTimeField("filed", default=timezone.now)
    status = models.CharField(max_length=16, choices=Status, default=Status.OPEN, db_index=True)

    objects = NameReportQuerySet.as_manager()

    class Meta:
        default_permissions = ["view"]

    def __str__(self) -> str:
        return f"Report on the name “{self.name}”"
