from django.conf import settings
from django.db import models
from django.urls import reverse

from accounts.models import OwnedPet
from arena.models import Round
from mastery.levels import Progress


class Mastery(models.Model):
    """The totals of an owned pet's performances. A pet that has never fought has no row."""

    copy = models.OneToOneField(OwnedPet, models.CASCADE, primary_key=True, related_name="mastery")
    rounds = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    knockouts = models.PositiveIntegerField(default=0)
    experience = models.PositiveIntegerField(default=0)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Level {self.progress.level}"

    @property
    def progress(self) -> Progress:
        return Progress(self.experience)


class Performance(models.Model):
    """One account's part in a judged round, and what it added to the pet that they own."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="+", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="performances")
    copy = models.ForeignKey(
        OwnedPet, models.SET_NULL, null=True, related_name="+", db_index=False, help_text="Unless borrowed."
    )
    at = models.DateTimeField(help_text="When the round ended.")
    won = models.BooleanField()
    knockouts = models.PositiveSmallIntegerField()
    against_people = models.BooleanField()
    experience = models.PositiveSmallIntegerField(default=0)
    note = models.CharField(max_length=200, blank=True, help_text="Why it gave no more.")
    new_level = models.PositiveSmallIntegerField(null=True, help_text="The level that it took the pet to.")
    is_void = models.BooleanField(default=False, help_text="It counts only towards its day's limits.")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["round", "user"], name="one_performance_a_round")]
        indexes = [models.Index(fields=["copy", "at"], name="performances_by_day")]

    def __str__(self) -> str:
        return f"Performance in round {self.round_id}"


class Step(models.Model):
    """Something that counts towards an achievement. Repeats are kept, in case the first one's round is voided."""

    performance = models.ForeignKey(Performance, models.CASCADE, related_name="steps")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    achievement = models.CharField(max_length=32, help_text="A slug of mastery/achievements.py.")
    name = models.CharField(max_length=64, help_text="Steps with the same name count once.")

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["user", "achievement"], name="steps_by_achievement")]

    def __str__(self) -> str:
        return f"{self.achievement}: {self.name}"


class Earned(models.Model):
    """An achievement that an account has, with the performance that completed it."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="achievements", db_index=False
    )
    achievement = models.CharField(max_length=32)
    performance = models.ForeignKey(Performance, models.CASCADE, related_name="earned")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["user", "achievement"], name="earned_once")]

    def __str__(self) -> str:
        return self.achievement

    def get_absolute_url(self) -> str:
        return reverse("arena:replay", args=[self.performance.round_id])


class PastRound(models.Model):
    """A round that was judged before this app was installed, and is still to be counted."""

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True, related_name="+")
    at = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Round {self.round_id}"
