"""The two things about chat that last. The lines themselves are only in the cache."""

from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone


class SilenceQuerySet(models.QuerySet["Silence"]):
    def in_force(self) -> Self:
        return self.filter(Q(until=None) | Q(until__gt=timezone.now()))


class Silence(models.Model):
    """A moderator's decision that an account may not type in any chat."""

    account = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="silence"
    )
    until = models.DateTimeField(null=True, help_text="Empty if it lasts until a moderator lifts it.")

    objects = SilenceQuerySet.as_manager()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"until {self.until:%d %b %Y, %H:%M} UTC" if self.until else "until further notice"

    @property
    def is_in_force(self) -> bool:
        return self.until is None or self.until > timezone.now()


class ChatReportQuerySet(models.QuerySet["ChatReport"]):
    def open(self) -> Self:
        return self.filter(status=ChatReport.Status.OPEN)


class ChatReport(models.Model):
    """Somebody's complaint about a line, with the server's own copy of the lines around it."""

    class Status(models.TextChoices):
        OPEN = "open"
        UPHELD = "upheld"
        DISMISSED = "dismissed"

    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", help_text="Who wrote the line."
    )
    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    chat = models.CharField(max_length=64, help_text="The chat's key, such as room-12.")
    place = models.CharField(max_length=120, help_text="What people called the chat, such as Room K7QD.")
    number = models.BigIntegerField(help_text="The reported line's number in that chat.")
    text = models.TextField()
    lines = models.JSONField(
        help_text="Oldest first. Each has number, account, name, text and at (Unix time)."
    )
    filed_at = models.DateTimeField("filed", default=timezone.now)
    status = models.CharField(max_length=16, choices=Status, default=Status.OPEN, db_index=True)

    objects = ChatReportQuerySet.as_manager()

    class Meta:
        default_permissions = ["view"]
        constraints = [models.UniqueConstraint(fields=["chat", "number"], name="one_report_per_line")]

    def __str__(self) -> str:
        return f"Chat report {self.pk} on {self.account}"
