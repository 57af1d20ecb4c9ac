from functools import cached_property

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import OwnedPet
from arena.models import Player, Round
from pets.moves import MOVES, Move, move_of
from solo.stars import as_flags
from solo.trials import PLAIN_STATS, Json, Trial


class Challenge(models.Model):
    """A day's challenge. It is stored when it is first asked for, so that no upgrade can change it."""

    day = models.DateField(primary_key=True)
    rules = models.PositiveSmallIntegerField(help_text="The version of the rules.")
    design = models.JSONField(help_text="See solo/daily/drawing.py.")

    def __str__(self) -> str:
        return f"Daily challenge of {self.day}"

    def get_absolute_url(self) -> str:
        return reverse("solo:past_daily", args=[self.day.isoformat()])

    @cached_property
    def trial(self) -> Trial:
        return Trial.from_json(self.design)

    @property
    def title(self) -> str:
        fight, twist = self.design["title"], self.trial.twists[0]
        return _("%(fight)s: %(twist)s") % {"fight": _(fight), "twist": twist.title}

    @property
    def lent(self) -> str:
        """The id of the bundled pet that everyone fights with."""
        return str(self.design["lent"])

    @property
    def move(self) -> Move:
        return MOVES[move_of(self.lent)]

    @property
    def setup(self) -> Json:
        return self.trial.setup(self.design["seed"], PLAIN_STATS, self.move.name)


class Run(models.Model):
    """One player's attempt at a stage or a challenge. It has no stars until the referee has seen it won."""

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True, related_name="run")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="runs")
    visitor = models.ForeignKey(
        Player, models.CASCADE, null=True, related_name="runs", help_text="Until they sign in."
    )
    stage = models.SlugField(blank=True, db_index=False, help_text="The slug of a gauntlet stage.")
    challenge = models.ForeignKey(Challenge, models.PROTECT, null=True, related_name="runs")
    copy = models.ForeignKey(
        OwnedPet, models.SET_NULL, null=True, related_name="runs", help_text="Unless lent."
    )

    judged_at = models.DateTimeField(null=True)
    stars = models.PositiveSmallIntegerField(
        default=0, help_text="A bit for each. The lowest is for winning."
    )
    score = models.PositiveIntegerField(default=0)
    seconds = models.FloatField(default=0, help_text="How long the fight took, without the countdown.")
    health = models.PositiveSmallIntegerField(default=0, help_text="The percentage that was left.")
    points = models.PositiveSmallIntegerField(default=0, help_text="What a stage's first clear paid.")
    note = models.CharField(max_length=200, blank=True, help_text="Why it earned nothing.")
    is_best = models.BooleanField(default=False, help_text="The account's entry on its challenge's board.")
    opening = models.CharField(max_length=32, blank=True, help_text="See solo/daily/copies.py.")
    ending = models.CharField(max_length=32, blank=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(stage="", challenge__isnull=False) | (~Q(stage="") & Q(challenge=None)),
                name="run_of_a_stage_or_a_challenge",
            ),
            models.UniqueConstraint(
                fields=["user", "challenge"], condition=Q(is_best=True), name="one_entry_on_a_board"
            ),
        ]
        indexes = [models.Index(fields=["challenge", "-score"], condition=Q(is_best=True), name="board")]

    def __str__(self) -> str:
        return f"Run {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("arena:replay", args=[self.pk])

    @property
    def is_cleared(self) -> bool:
        return self.stars > 0

    @property
    def shown_note(self) -> str:
        """`note` is stored in English."""
        return (self.round.void_notice or _(self.note)) if self.note else ""

    @property
    def star_flags(self) -> list[bool]:
        return as_flags(self.stars)
