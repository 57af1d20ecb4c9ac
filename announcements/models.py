from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet
from django.db import models
from django.utils import timezone
from django.utils.crypto import salted_hmac


class Event(models.TextChoices):
    ROOM = "room.opened", "A public room opens"
    SOON = "tournament.soon", "A listed tournament starts in ten minutes"
    PODIUM = "tournament.finished", "A listed tournament has its podium"
    WEEK = "week.ended", "The week’s board, on Monday"
    LEADER = "ladder.leader", "The ladder has a new leader"


class Webhook(models.Model):
    class Service(models.TextChoices):
        DISCORD = "discord"
        SLACK = "slack"
        FEISHU = "feishu", "Feishu or Lark"
        PLAIN = "plain", "Signed JSON"

    name = models.CharField(max_length=60, help_text="Such as the channel’s. Only admins see it.")
    service = models.CharField(max_length=8, choices=Service)
    events = models.JSONField(default=list)
    is_on = models.BooleanField("on", default=True)
    sealed_address = models.TextField(editable=False)
    sealed_secret = models.TextField(blank=True, editable=False)
    site_url = models.CharField(
        max_length=300, editable=False, help_text="For links, if SITE_URL is not set."
    )
    saved_at = models.DateTimeField(auto_now=True, help_text="Nothing from before this is announced.")
    ladder_leader = models.CharField(
        max_length=16, blank=True, editable=False, help_text="The last that it knew."
    )

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name


class Delivery(models.Model):
    """One message for one webhook. The row stays for a while, so that nothing is announced twice."""

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries")
    key = models.CharField(max_length=80)
    message = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    due_at = models.DateTimeField(
        null=True, default=timezone.now, db_index=True, help_text="Empty once it is over."
    )
    expires_at = models.DateTimeField()
    attempts = models.PositiveSmallIntegerField(default=0)
    outcome = models.CharField(max_length=200, default="Waiting")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["webhook", "key"], name="announced_once")]

    def __str__(self) -> str:
        return self.key


def seal(text: str) -> str:
    """An address lets anyone post to the chat, so a copy of the database must not give it away."""
    return _cipher().encrypt(text.encode()).decode() if text else ""


def unseal(sealed: str) -> str:
    """Raises InvalidToken if SECRET_KEY has changed."""
    return _cipher().decrypt(sealed).decode() if sealed else ""


def _cipher() -> Fernet:
    return Fernet(urlsafe_b64encode(salted_hmac("webhook seal", "v1", algorithm="sha256").digest()))
