import secrets
from functools import cached_property
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.models import OwnedPet
from arena.models import Round
from brains import house
from pets.models import Pet
from solo.casting import pets_for

FIRST_RATING = 1500
FIRST_UNCERTAINTY = 300
RANKED_AFTER_ROUNDS = 6
LONGEST_MODEL = 40
BOSS_TITLES = {
    "starter": gettext_lazy("The Starter"),
    "blocker": gettext_lazy("The Blocker"),
    "reader": gettext_lazy("The Reader"),
}
LEAGUE_TITLES = {
    "Hatchling": pgettext_lazy("league of brains", "Hatchling"),
    "Brawler": pgettext_lazy("league of brains", "Brawler"),
    "Master": pgettext_lazy("league of brains", "Master"),
    "Champion": pgettext_lazy("league of brains", "Champion"),
}


def new_id() -> str:
    return secrets.token_hex(5)


class BrainQuerySet(models.QuerySet["Brain"]):
    def visible(self) -> Self:
        return self.filter(Q(owner=None) | Q(owner__is_active=True), is_taken_down=False)

    def active(self) -> Self:
        """Those that fight on the ladder."""
        playable = Q(copy=None) | Q(copy__pet__status=Pet.Status.PUBLISHED)
        return self.visible().filter(playable).select_related("owner", "copy__pet", "version")

    def ranked(self) -> Self:
        has_a_rank = Q(owner=None) | Q(version__rounds__gte=RANKED_AFTER_ROUNDS)
        return self.active().filter(has_a_rank).order_by("-version__rating", "pk")

    def offered(self) -> Self:
        """The opponents that any page may suggest."""
        return self.ranked().filter(is_open=True).exclude(copy__pet__adult=True)


class Brain(models.Model):
    """An entry on the ladder. It goes by its pet's name. A house brain has no owner, and its id is its boss's name."""

    id = models.CharField(max_length=16, primary_key=True, default=new_id, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="brains")
    copy = models.OneToOneField(OwnedPet, models.CASCADE, null=True, related_name="+")
    version = models.OneToOneField(
        "Version", models.SET_NULL, null=True, related_name="+", help_text="The one that fights."
    )
    is_open = models.BooleanField(default=False, help_text="Anybody may read, fork and fight it.")
    forked_from = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    is_taken_down = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    objects = BrainQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Brain {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("brains:brain", args=[self.pk])

    @property
    def boss(self) -> house.Boss | None:
        return house.BOSSES.get(self.pk)

    @property
    def current(self) -> "Version":
        assert self.version
        return self.version

    @cached_property
    def pet(self) -> Pet:
        if self.copy:
            return self.copy.pet
        (pet,) = pets_for([house.BOSSES[self.pk].pet]).values()
        return pet

    @property
    def name(self) -> str:
        if self.boss:
            return str(BOSS_TITLES[self.boss.name])
        return self.pet.name if self.pet.is_playable else _("Retired pet")

    @property
    def move(self) -> str:
        return self.boss.move if self.boss else self.pet.move

    @property
    def rank(self) -> int | None:
        ranked = Brain.objects.ranked()
        if not ranked.filter(pk=self.pk).exists():
            return None
        rating = self.current.rating
        return (
            1
            + ranked.filter(Q(version__rating__gt=rating) | Q(version__rating=rating, pk__lt=self.pk)).count()
        )


class Version(models.Model):
    """One submitted file. It has its own standing, so going back to it brings that back too."""

    id = models.CharField(max_length=16, primary_key=True, default=new_id, editable=False)
    brain = models.ForeignKey(Brain, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    source = models.TextField()
    model = models.CharField(max_length=LONGEST_MODEL, blank=True, help_text="What its owner says wrote it.")
    created_at = models.DateTimeField(default=timezone.now)

    rules = models.PositiveSmallIntegerField(
        help_text="The version of the rules whose ladder the rest is for."
    )
    rating = models.FloatField(default=FIRST_RATING)
    uncertainty = models.FloatField(default=FIRST_UNCERTAINTY, help_text="One standard deviation.")
    history = models.JSONField(default=list, help_text="Its latest ratings.")
    rounds = models.PositiveIntegerField(default=0)
    league = models.PositiveSmallIntegerField(default=0, help_text="How many bosses it has passed.")
    boss_wins = models.PositiveSmallIntegerField(default=0, help_text="Against its league's boss.")
    boss_rounds = models.PositiveSmallIntegerField(default=0)
    pairings = models.PositiveIntegerField(default=0, help_text="How many it has begun. This seeds the next.")
    is_settled = models.BooleanField(default=False, help_text="It begins no more pairings.")
    claimed_until = models.DateTimeField(null=True, help_text="A worker is playing its next pairing.")

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["brain", "number"], name="one_version_a_number")]

    def __str__(self) -> str:
        return f"Version {self.number}"

    @property
    def league_name(self) -> str:
        return str(LEAGUE_TITLES[house.LEAGUES[self.league]])

    @property
    def boss(self) -> house.Boss | None:
        """That of its league."""
        return next(iter(list(house.BOSSES.values())[self.league :]), None)

    @property
    def may_pass_boss(self) -> bool:
        to_play = house.BOSS_ROUNDS - self.boss_rounds
        return self.boss is not None and self.boss_wins + to_play >= house.WINS_TO_PASS

    @property
    def margin(self) -> int:
        """Its true rating is within this much, 19 times in 20."""
        return round(2 * self.uncertainty)


class Result(models.Model):
    """One brain's side of one round."""

    class Outcome(models.TextChoices):
        WIN = "win"
        DRAW = "draw"
        LOSS = "loss"

    round = models.ForeignKey(Round, models.CASCADE, related_name="+")
    slot = models.PositiveSmallIntegerField()
    version = models.ForeignKey(Version, models.CASCADE, related_name="results")
    rival = models.ForeignKey(Brain, models.SET_NULL, null=True, related_name="+")
    against_people = models.BooleanField(default=False)
    outcome = models.CharField(max_length=4, choices=Outcome)
    report = models.TextField(blank=True, help_text="For its owner alone, because it holds the console.")

    class Meta:
        ordering = ["-id"]
        constraints = [models.UniqueConstraint(fields=["round", "slot"], name="one_result_a_slot")]

    def __str__(self) -> str:
        return self.outcome
