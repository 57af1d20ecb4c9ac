from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy

from pets.models import Pet

MAX_DETAILS = 2000


class ReportQuerySet(models.QuerySet["Report"]):
    def open(self) -> Self:
        return self.filter(status=Report.Status.OPEN)


class Report(models.Model):
    """Somebody's complaint about a pet. It needs no account."""

    class Kind(models.TextChoices):
        COPIED = "copied", gettext_lazy("It copies someone’s art")
        LIKENESS = "likeness", gettext_lazy("It shows a real person")
        ABUSE = "abuse", gettext_lazy("It is abusive, hateful or sexual")
        OTHER = "other", gettext_lazy("Something else")

    class Status(models.TextChoices):
        OPEN = "open"
        UPHELD = "upheld"
        DISMISSED = "dismissed"

    pet = models.ForeignKey(Pet, models.CASCADE, related_name="reports")
    pixel_hash = models.CharField(max_length=80, help_text="The sheet that the pet had when it was reported.")
    kind = models.CharField(max_length=16, choices=Kind)
    details = models.TextField(max_length=MAX_DETAILS, blank=True)
    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    contact = models.EmailField(blank=True)
    filed_at = models.DateTimeField("filed", default=timezone.now)
    status = models.CharField(max_length=16, choices=Status, default=Status.OPEN, db_index=True)

    objects = ReportQuerySet.as_manager()

    class Meta:
        default_permissions = ["view"]

    def __str__(self) -> str:
        return f"Report {self.pk} on {self.pet}"


class ReportedSheet(models.Model):
    """A picture of a sheet with open reports. A takedown blocks it even after the pet has had other art."""

    pixel_hash = models.CharField(max_length=80, unique=True)
    picture = models.BinaryField(help_text="Its battle sheet.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.pixel_hash
