from typing import Any, NoReturn

from django.conf import settings
from django.db import models
from django.db.models.signals import pre_delete
from django.utils import timezone

from foundation.errors import Refusal
from pets.models import Pet

MAX_REASON = 1000


def refuse_change(**signal: Any) -> NoReturn:
    raise Refusal("The audit trail cannot be edited or deleted.", status=403)  # English


class AppendOnlyQuerySet(models.QuerySet["AuditEntry"]):
    def update(self, **fields: Any) -> NoReturn:
        refuse_change()


class AuditEntry(models.Model):
    """One decision. It outlives what it names: references are loose, and the names are copied in."""

    class Action(models.TextChoices):
        APPROVED = "approved"
        REJECTED = "rejected"
        TAKEN_DOWN = "taken_down", "Taken down"
        RESTORED = "restored"
        REPLACED = "replaced", "Replaced by its publisher"
        WITHDRAWN = "withdrawn", "Withdrawn by its publisher"
        REPORT_DISMISSED = "report_dismissed", "Report dismissed"
        SUSPENDED = "suspended"
        REINSTATED = "reinstated"
        SILENCED = "silenced"
        SILENCE_LIFTED = "silence_lifted", "Silence lifted"
        ROUND_VOIDED = "round_voided", "Round voided"
        WINS_VOIDED = "wins_voided", "Wins voided"
        TOURNAMENT_HIDDEN = "tournament_hidden", "Tournament hidden"
        TOURNAMENT_SHOWN = "tournament_shown", "Tournament shown again"
        BRAIN_TAKEN_DOWN = "brain_taken_down", "Brain taken down"
        BRAIN_RESTORED = "brain_restored", "Brain restored"
        NAME_HIDDEN = "name_hidden", "Entrant’s name hidden"
        NICKNAME_REPLACED = "nickname_replaced", "Nickname replaced"
        DISPLAY_NAME_CLEARED = "display_name_cleared", "Display name cleared"
        APPOINTED = "appointed", "Made a moderator"
        REVOKED = "revoked", "No longer a moderator"
        RIGHTS_CHANGED = "rights_changed", "Rights changed"
        RESET_LINK_MADE = "reset_link_made", "Password reset link made"
        CREDITED = "credited", "Author set"
        GIVEN = "given", "Given to an account"

    at = models.DateTimeField("when", default=timezone.now)
    action = models.CharField(max_length=24, choices=Action)
    actor = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.DO_NOTHING, db_constraint=False, null=True, related_name="+"
    )
    actor_name = models.CharField("by", max_length=40)
    pet = models.ForeignKey(Pet, models.DO_NOTHING, db_constraint=False, null=True, related_name="+")
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.DO_NOTHING,
        db_constraint=False,
        null=True,
        related_name="+",
        help_text="The account that was decided on, or the pet's publisher.",
    )
    subject = models.CharField(max_length=220)
    reason = models.CharField(max_length=MAX_REASON, blank=True)
    details = models.JSONField(default=dict)

    objects = AppendOnlyQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "audit trail"
        ordering = ["-id"]
        base_manager_name = "objects"
        default_permissions = ["view"]
        permissions = [
            ("decide", "Can approve, reject, take down and restore pets, and close reports"),
            ("suspend", "Can suspend, reinstate and silence accounts, and void their wins"),
        ]

    def __str__(self) -> str:
        return f"{self.get_action_display()}: {self.subject}"

    def save(self, **options: Any) -> None:
        if self.pk is not None:
            refuse_change()
        super().save(**options)


# Django sends this for every way of deleting a row, a queryset's and a cascade's too.
pre_delete.connect(refuse_change, sender=AuditEntry)
