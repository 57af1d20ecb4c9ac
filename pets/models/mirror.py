from django.db import models
from django.utils import timezone


class MirrorRun(models.Model):
    """One sweep of the feed. The row of a running one is also the lock: see pets.mirror.lease."""

    class Outcome(models.TextChoices):
        RUNNING = "running"
        COMPLETE = "complete"
        FLAGGED = "flagged"
        FAILED = "failed"
        INTERRUPTED = "interrupted"

    feed_url = models.TextField()
    outcome = models.CharField(max_length=16, choices=Outcome, default=Outcome.RUNNING)
    started_at = models.DateTimeField(default=timezone.now)
    heartbeat_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)

    requests = models.PositiveIntegerField(default=0, help_text="For pages and sheets, retries included.")
    seen = models.PositiveIntegerField(default=0, help_text="Different pets in the feed.")
    added = models.PositiveIntegerField(default=0)
    updated = models.PositiveIntegerField(default=0, help_text="Pets whose text or counts changed.")
    redrawn = models.PositiveIntegerField(default=0, help_text="Pets whose sheet changed.")
    unlisted = models.PositiveIntegerField(default=0)
    relisted = models.PositiveIntegerField(default=0)
    skipped = models.PositiveIntegerField(default=0, help_text="Rows and sheets that this run could not use.")
    errors = models.JSONField(default=list)

    COUNTS = ("requests", "seen", "added", "updated", "redrawn", "unlisted", "relisted", "skipped")

    class Meta:
        ordering = ["-id"]
        constraints = [
            models.UniqueConstraint(
                fields=["outcome"], condition=models.Q(outcome="running"), name="one_mirror_run_at_a_time"
            )
        ]
        indexes = [models.Index(fields=["outcome", "-finished_at"], name="mirror_runs_by_outcome")]

    def __str__(self) -> str:
        return f"Run {self.pk}"


class SkippedPet(models.Model):
    """A sheet that cannot be used. It is not fetched again until the feed gives another URL for it."""

    upstream_id = models.CharField(max_length=200, unique=True)
    sheet_url = models.TextField()
    reason = models.TextField()
    refused_host = models.TextField(
        blank=True, help_text="Listing this in MIRROR_SHEET_HOSTS lifts the skip."
    )
    run = models.ForeignKey(MirrorRun, models.SET_NULL, null=True, related_name="skipped_pets")

    def __str__(self) -> str:
        return self.upstream_id
