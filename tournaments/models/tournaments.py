import secrets
from collections.abc import Callable
from datetime import timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Func, OuterRef, Q, Subquery
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext, pgettext_lazy

from accounts import handles
from arena.models import Player, Room
from arena.models.players import FORMER_PLAYER, VISITOR_MARK
from chat.lines import Chat
from foundation.errors import Refusal
from inbox.notices import notify
from pets.models import Pet

FEWEST_ENTRANTS, MOST_ENTRANTS = 4, 128
FEWEST_STAGES, MOST_STAGES = 3, 7
REMINDER = timedelta(minutes=10)
HIDDEN_NAME = gettext_noop("Hidden name")
# Reasons for cancelling, which are stored in English.
TOO_FEW_ENTERED = gettext_noop("Fewer than %(count)s people entered.")
STOPPED_BY_A_MODERATOR = gettext_noop("A moderator stopped it.")


def new_tournament_id() -> str:
    """One that is joined by link is only as private as this is hard to guess."""
    return secrets.token_hex(6)


def wait_in_words(wait: timedelta) -> str:
    minutes, seconds = divmod(wait.seconds, 60)
    if seconds:
        return ngettext("%(count)s second", "%(count)s seconds", wait.seconds) % {"count": wait.seconds}
    return ngettext("%(count)s minute", "%(count)s minutes", minutes) % {"count": minutes}


class TournamentQuerySet(models.QuerySet["Tournament"]):
    def visible(self) -> Self:
        return self.filter(is_hidden=False)

    def find(self, tournament_id: str) -> "Tournament":
        if found := self.visible().filter(pk=tournament_id.replace("\0", "")).first():
            return found
        raise Refusal(
            _("There is no such tournament. The link may be cut short, or a moderator hid it."), status=404
        )

    def listed(self) -> Self:
        return self.visible().filter(is_public=True)

    def not_over(self) -> Self:
        return self.filter(status__in=[Tournament.Status.OPEN, Tournament.Status.RUNNING])

    def with_entrant_counts(self) -> Self:
        """A subquery, so that only the rows of one page are counted."""
        listed = Q(gone="") | Q(gone=Entry.Gone.WITHDREW, seed__isnull=False)
        entries = Entry.objects.filter(listed, tournament=OuterRef("pk"))
        return self.annotate(
            entrant_count=Subquery(
                entries.values(count=Func("pk", function="COUNT", output_field=models.IntegerField()))
            )
        )


class Tournament(models.Model):
    class Format(models.TextChoices):
        DUELS = "duels", pgettext_lazy("tournament format", "Duels")
        HEATS = "heats", pgettext_lazy("tournament format", "Heats")
        SWISS = "swiss", pgettext_lazy("tournament format", "Swiss")

    class Status(models.TextChoices):
        OPEN = "open", pgettext_lazy("tournament status", "Open for entries")
        RUNNING = "running", pgettext_lazy("tournament status", "Under way")
        FINISHED = "finished", pgettext_lazy("tournament status", "Finished")
        CANCELLED = "cancelled", pgettext_lazy("tournament status", "Cancelled")

    id = models.CharField(max_length=16, primary_key=True, default=new_tournament_id, editable=False)
    name = models.CharField(max_length=60)
    organiser = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="organised_tournaments"
    )
    is_public = models.BooleanField(help_text="Otherwise only people with the link can find it.")
    is_hidden = models.BooleanField(default=False, help_text="By a moderator.")
    format = models.CharField(max_length=8, choices=Format)
    stages_asked = models.PositiveSmallIntegerField(
        null=True, help_text="For a Swiss one. If it is empty, the number of entrants decides."
    )
    stages = models.PositiveSmallIntegerField(null=True, help_text="Of a Swiss one, fixed at its start.")
    league = models.ForeignKey("League", models.SET_NULL, null=True, related_name="nights")
    settings = models.JSONField(default=dict, help_text="Of its rooms. See arena/rooms/settings.py.")
    wait = models.DurationField(
        default=timedelta(minutes=1), help_text="How long a match waits for a player."
    )

    status = models.CharField(max_length=12, choices=Status, default=Status.OPEN)
    why_cancelled = models.CharField(max_length=120, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    starts_at = models.DateTimeField(help_text="Once it has started, when it did.")
    ended_at = models.DateTimeField(null=True)
    reminded_of = models.DateTimeField(
        null=True, help_text="The start that its entrants were last reminded of."
    )

    # See tournaments/attendance.py.
    attended_at = models.DateTimeField(default=timezone.now, help_text="When somebody was last here.")
    resumed_at = models.DateTimeField(default=timezone.now, help_text="No wait counts from before this.")
    swept_at = models.DateTimeField(default=timezone.now)

    version = models.PositiveIntegerField(default=0, help_text="Goes up with every change to its page.")
    revision = models.PositiveIntegerField(default=0, help_text="Goes up when a calendar's copy is outdated.")
    undone_result = models.JSONField(null=True, help_text="See tournaments/bracket.py.")

    objects = TournamentQuerySet.as_manager()

    class Meta:
        default_permissions = ["view"]
        indexes = [
            models.Index(fields=["status", "starts_at"], name="tournaments_by_start"),
            models.Index(fields=["status", "-ended_at"], name="tournaments_by_end"),
            models.Index(
                fields=["-starts_at", "id"],
                condition=Q(is_public=True, is_hidden=False),
                name="listed_tournaments",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournaments:page", args=[self.id])

    @property
    def is_over(self) -> bool:
        return self.status in (self.Status.FINISHED, self.Status.CANCELLED)

    @property
    def is_swiss(self) -> bool:
        return self.format == self.Format.SWISS

    @property
    def format_title(self) -> str:
        if self.is_swiss:
            return _("A Swiss tournament")
        return _("A tournament of duels") if self.format == self.Format.DUELS else _("A tournament of heats")

    @property
    def why_cancelled_text(self) -> str:
        """In the current language."""
        values = {"count": FEWEST_ENTRANTS}
        if self.why_cancelled == TOO_FEW_ENTERED % values:
            return _(TOO_FEW_ENTERED) % values
        return _(self.why_cancelled)

    @property
    def takes_entries(self) -> bool:
        """A Swiss one does until its last stage has begun."""
        if self.is_swiss and self.status == self.Status.RUNNING:
            return not self.matches.filter(phase=(self.stages or 1) - 1).exists()
        return self.status == self.Status.OPEN

    @property
    def pass_subject(self) -> str:
        return f"tournament-{self.pk}"

    @property
    def any_room(self) -> Room:
        """An unsaved room like each of its own, for asking what their settings allow."""
        return Room(is_public=self.is_public, settings=self.settings)

    @property
    def chat(self) -> Chat:
        return Chat(f"tournament-{self.id}", f"Tournament {self.id}")

    @property
    def wait_text(self) -> str:
        return wait_in_words(self.wait)

    def tell_entrants(self, write: Callable[[], str], *, by_mail: bool = False) -> None:
        """Each in their own language, as `notify` does."""
        players = self.entries.still_in().values_list("player", flat=True)
        notify(players, write, self.get_absolute_url(), by_mail=by_mail)

    def publish(self) -> None:
        """Save it, and have every open page brought up to date. The caller holds its lock."""
        self.version += 1
        self.save()


class EntryQuerySet(models.QuerySet["Entry"]):
    def still_in(self) -> Self:
        """Those that were neither withdrawn nor removed, whatever their results."""
        return self.filter(gone="", player__isnull=False)

    def trophies(self) -> Self:
        return self.filter(has_trophy=True, tournament__is_hidden=False)


class Entry(models.Model):
    """One player's part in one tournament."""

    class Gone(models.TextChoices):
        WITHDREW = "withdrew", pgettext_lazy("entrant", "Withdrew")
        REMOVED = "removed", pgettext_lazy("entrant", "Removed")

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entries")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="tournament_entries")
    nickname = models.CharField(max_length=handles.LONGEST, blank=True, help_text="A visitor's, on entering.")
    name_is_hidden = models.BooleanField(default=False, help_text="By a moderator.")
    pet = models.ForeignKey(Pet, models.SET_NULL, null=True, related_name="+", help_text="Their latest.")
    borrows = models.BooleanField(default=False, help_text="That pet is a borrowed one.")
    rating = models.IntegerField(null=True, help_text="At the start.")
    seed = models.PositiveSmallIntegerField(null=True, help_text="From 1, given at the start.")
    has_come = models.BooleanField(default=False, help_text="They have been in one of its rooms.")
    is_away = models.BooleanField(
        default=False,
        db_default=False,
        help_text="They missed a Swiss match, and are not paired until they return.",
    )
    gone = models.CharField(max_length=8, choices=Gone, blank=True)
    place = models.PositiveSmallIntegerField(null=True, help_text="At the end. Several may share one.")
    has_trophy = models.BooleanField(default=False)

    objects = EntryQuerySet.as_manager()

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["tournament", "player"], name="one_entry_per_player"),
            models.UniqueConstraint(fields=["tournament"], condition=Q(place=1), name="one_champion"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        if self.name_is_hidden:
            return _(HIDDEN_NAME)
        if self.nickname:
            return VISITOR_MARK + self.nickname
        return self.player.name if self.player else str(FORMER_PLAYER)

    @property
    def is_listed(self) -> bool:
        """Somebody who withdraws after the start stays among the entrants."""
        return not self.gone or (self.gone == self.Gone.WITHDREW and self.seed is not None)

    @property
    def handle(self) -> str | None:
        """Of the profile that may be linked to."""
        user = self.player.user if self.player else None
        return user.handle if user and user.is_active and not self.name_is_hidden else None

    @property
    def shown_pet(self) -> Pet | None:
        return self.pet if self.pet and self.pet.is_playable and not self.pet.adult else None
