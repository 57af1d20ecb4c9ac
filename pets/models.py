from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone

from pets.stats import Stats

ENOUGH_TO_RETIRE_BUNDLED = 20


class PetQuerySet(models.QuerySet["Pet"]):
    def public(self) -> Self:
        return self.filter(status=Pet.Status.PUBLISHED, listed=True)

    def drawable(self) -> Self:
        """The pets that starters and the shop draw from."""
        others = self.public().exclude(source=Pet.Source.BUNDLED)
        enough = others[:ENOUGH_TO_RETIRE_BUNDLED].count() == ENOUGH_TO_RETIRE_BUNDLED
        return others if enough else self.public()


class Pet(models.Model):
    class Source(models.TextChoices):
        MIRROR = "mirror"
        SUBMISSION = "submission"
        IMPORT = "import"
        BUNDLED = "bundled"

    class Status(models.TextChoices):
        PUBLISHED = "published"
        PENDING_REVIEW = "pending_review"
        UNKNOWN_PROVENANCE = "unknown_provenance"
        REJECTED = "rejected"
        WITHDRAWN = "withdrawn"
        TAKEN_DOWN = "taken_down"

    slug = models.SlugField(max_length=120, unique=True)
    name = models.CharField(max_length=80)
    description = models.CharField(max_length=500, blank=True)
    kind = models.CharField(max_length=32, blank=True)
    tags = models.JSONField(default=list, blank=True)
    author = models.CharField(max_length=80, blank=True)
    license = models.CharField(max_length=32, blank=True)
    attribution = models.CharField(max_length=500, blank=True)

    source = models.CharField(max_length=16, choices=Source)
    publisher = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="published_pets"
    )
    uploaded_at = models.DateTimeField(default=timezone.now)
    status = models.CharField(max_length=24, choices=Status)
    status_reason = models.CharField(max_length=1000, blank=True, help_text="Shown to the publisher.")
    listed = models.BooleanField(default=True, help_text="Off while the feed no longer has this pet.")
    findings = models.JSONField(default=list, blank=True, help_text="The validator's warnings.")

    sheet_version = models.PositiveSmallIntegerField(default=1)
    sheet = models.FileField(max_length=200)
    strip = models.FileField(max_length=200)
    battle_sheet = models.FileField(max_length=200)
    pixel_hash = models.CharField(max_length=80, db_index=True)

    power = models.PositiveSmallIntegerField()
    speed = models.PositiveSmallIntegerField()
    defense = models.PositiveSmallIntegerField()
    stamina = models.PositiveSmallIntegerField()
    overall = models.PositiveSmallIntegerField()

    objects = PetQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/pets/{self.slug}"

    @property
    def is_public(self) -> bool:
        return self.is_playable and self.listed

    @property
    def is_playable(self) -> bool:
        """Owners keep a pet that the feed dropped, so anyone who meets it in a fight may load its images."""
        return self.status == self.Status.PUBLISHED

    @property
    def stats(self) -> Stats:
        return Stats(self.power, self.speed, self.defense, self.stamina)

    @property
    def strip_url(self) -> str:
        return f"/media/{self.strip.name}"

    @property
    def battle_sheet_url(self) -> str:
        return f"/media/{self.battle_sheet.name}"


class BlockedSheet(models.Model):
    """Pixels that were taken down, and may not come back under any name."""

    pixel_hash = models.CharField(max_length=80, unique=True)
    blocked_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.pixel_hash
