from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import handles
from accounts.models import User

FORMER_PLAYER = gettext_lazy("Former player")
# No handle can start with it. It comes first, so that a name that is cut short keeps it.
VISITOR_MARK = "~"


class Player(models.Model):
    """A person in rooms and rounds. An account has one, and a visitor is one with a nickname and no account."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="player")
    nickname = models.CharField(
        max_length=handles.LONGEST, blank=True, help_text="Empty for a visitor who has only played alone."
    )
    visitor_language = models.CharField(max_length=8, default="en", db_default="en", editable=False)
    created_at = models.DateTimeField(default=timezone.now)
    kept_until = models.DateTimeField(null=True, help_text="A visitor who is expected back is not cleared.")
    signed_up_as = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="It gets what this visitor has at its first sign-in, which may be in another browser.",
    )

    class Meta:
        verbose_name_plural = "nicknames"  # which is all that the admin shows of players

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        if self.user is None:
            return VISITOR_MARK + (self.nickname or _("Visitor"))
        return self.user.name if self.user.is_active else str(FORMER_PLAYER)

    @property
    def language(self) -> str:
        return self.user.language if self.user else self.visitor_language

    @property
    def is_visitor(self) -> bool:
        return self.user_id is None


def player_of(user: User) -> Player:
    """An account's player is made when it is first needed."""
    player, _ = Player.objects.get_or_create(user_id=user.pk)
    player.user = user
    return player
