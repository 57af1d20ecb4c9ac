import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, gettext_noop
from django.utils.translation import gettext_lazy as _

UNNAMED_TOKEN = gettext_noop("Unnamed")
_NAMES_THAT_THE_SITE_GIVES = (UNNAMED_TOKEN, gettext_noop("My coding agent"))


def new_draft_key() -> str:
    return secrets.token_urlsafe(24)


class Draft(models.Model):
    """Files that were uploaded and not sent yet: a zip, or one or both loose files.

    They live in the database, so that every process sees them and deleting the row leaves nothing behind.
    """

    key = models.CharField(max_length=32, unique=True, default=new_draft_key)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    typed = models.JSONField(default=dict, help_text="The form's fields as they were last sent.")
    held = models.BooleanField(default=False, help_text="Made by Hatch. No upload pushes it out.")
    superseded = models.BooleanField(default=False, help_text="A later draft has taken its place.")
    notes = models.JSONField(default=dict, help_text="What Hatch said about it.")
    archive = models.BinaryField(default=b"")
    manifest = models.BinaryField(default=b"")
    sheet = models.BinaryField(default=b"")

    def __str__(self) -> str:
        return f"Draft {self.pk}"

    def get_absolute_url(self) -> str:
        return f"{reverse('submissions:submit')}?draft={self.key}"


class Submission(models.Model):
    """One package that was accepted for a pet: the first, or a replacement."""

    pet = models.ForeignKey("pets.Pet", models.CASCADE, related_name="submissions")
    publisher = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    sent_at = models.DateTimeField(default=timezone.now)
    held_for_review = models.BooleanField()
    license = models.CharField(max_length=32, blank=True)
    pixel_hash = models.CharField(max_length=80, db_index=True)
    manifest_sha256 = models.CharField(max_length=64, blank=True, help_text="As declared, and found true.")
    spritesheet_sha256 = models.CharField(max_length=64, blank=True, help_text="As declared, and found true.")

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"Submission {self.pk}"


class ApiToken(models.Model):
    """Only the secret's hash is kept. It is long and random, so a fast hash is enough."""

    class Scope(models.TextChoices):
        PETS = "pets", _("Publishes pets")
        BRAINS = "brains", _("Tests and submits brains")
        TOURNAMENTS = "tournaments", _("Organises tournaments")

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="api_tokens")
    scope = models.CharField(max_length=16, choices=Scope, default=Scope.PETS, db_default=Scope.PETS)
    name = models.CharField(max_length=40)
    sha256 = models.CharField(max_length=64, unique=True)
    ending = models.CharField(max_length=4)
    created_at = models.DateTimeField(default=timezone.now)
    last_used_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.name

    @property
    def shown_name(self) -> str:
        return gettext(self.name) if self.name in _NAMES_THAT_THE_SITE_GIVES else self.name
