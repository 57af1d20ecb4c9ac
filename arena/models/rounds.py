import secrets
from dataclasses import asdict
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.models import Rarity
from arena.models.rooms import BotLevel
from pets.models import Pet
from pets.stats import Stats


def new_round_id() -> str:
    return secrets.token_hex(6)


class Round(models.Model):
    """One fight. Its seed, fighters and log replay to the same result for as long as its rules exist."""

    class Status(models.TextChoices):
        RUNNING = "running"
        ENDED = "ended", "Waiting for the referee"
        JUDGED = "judged"
        VOID = "void"

    id = models.CharField(max_length=16, primary_key=True, default=new_round_id, editable=False)
    status = models.CharField(max_length=8, choices=Status, default=Status.RUNNING, db_index=True)
    started_at = models.DateTimeField(default=timezone.now, db_index=True)
    ended_at = models.DateTimeField(null=True)
    void_reason = models.CharField(max_length=200, blank=True)

    rules = models.PositiveSmallIntegerField(help_text="The version of the rules.")
    seed = models.PositiveBigIntegerField()
    log_format = models.PositiveSmallIntegerField(default=1, help_text="See arena/log.py.")
    log = models.BinaryField(default=b"", help_text="Every closed epoch's entries.")
    ticks = models.PositiveIntegerField(default=0, help_text="How far the log is valid.")

    # An epoch is one host's turn. These three are empty between epochs.
    epoch = models.PositiveIntegerField(default=0)
    keeper = models.CharField(max_length=48, blank=True, help_text="The web process that keeps the log.")
    host_connection = models.CharField(max_length=32, blank=True)
    host_seat = models.PositiveSmallIntegerField(null=True)
    unapplied = models.JSONField(
        default=list, help_text="[seat, number, bits] that the last host never applied."
    )
    ended_by = models.PositiveSmallIntegerField(null=True, help_text="The seat that said the round was over.")

    def __str__(self) -> str:
        return f"Round {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("arena:replay", args=[self.id])

    @property
    def is_settled(self) -> bool:
        return self.status in (self.Status.JUDGED, self.Status.VOID)

    @property
    def setup(self) -> dict[str, Any]:
        """The argument of the rules' `createState`."""
        fighters = [
            {"stats": asdict(fighter.stats), "bot": fighter.bot or 0} for fighter in self.fighters.all()
        ]
        return {"seed": self.seed, "fighters": fighters}


class Fighter(models.Model):
    """One pet in one round, with the stats that were fixed at launch."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="fighters")
    seat = models.PositiveSmallIntegerField(help_text="Its index in the rules' state.")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="fights")
    bot = models.PositiveSmallIntegerField(choices=BotLevel, null=True)
    pet = models.ForeignKey(Pet, models.SET_NULL, null=True, related_name="+")
    rarity = models.CharField(max_length=16, choices=Rarity)
    power = models.PositiveSmallIntegerField()
    speed = models.PositiveSmallIntegerField()
    defense = models.PositiveSmallIntegerField()
    stamina = models.PositiveSmallIntegerField()

    stalls = models.PositiveSmallIntegerField(
        default=0, help_text="How often hosting had to be taken from them."
    )
    forfeited_at = models.DateTimeField(null=True)
    foul = models.CharField(max_length=200, blank=True, help_text="What they did as host to forfeit.")

    won = models.BooleanField(default=False)
    place = models.PositiveSmallIntegerField(null=True)
    damage = models.PositiveIntegerField(default=0)
    knockouts = models.PositiveSmallIntegerField(default=0)
    out_tick = models.PositiveIntegerField(null=True)
    points = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["seat"]
        constraints = [
            models.UniqueConstraint(fields=["round", "seat"], name="one_fighter_per_round_seat"),
            models.UniqueConstraint(
                fields=["round"], condition=models.Q(won=True), name="one_winner_per_round"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        if self.bot:
            return BotLevel(self.bot).label
        return self.user.handle if self.user and self.user.is_active else "Former player"

    @property
    def rivals(self) -> list["Fighter"]:
        return [fighter for fighter in self.round.fighters.all() if fighter.seat != self.seat]

    @property
    def stats(self) -> Stats:
        return Stats(self.power, self.speed, self.defense, self.stamina)


class LogBatch(models.Model):
    """Part of the current epoch's log, saved in case its keeper dies."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="batches")
    epoch = models.PositiveIntegerField()
    offset = models.PositiveIntegerField(help_text="Where these bytes start in the round's log.")
    entries = models.BinaryField()
    ticks = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"Log up to tick {self.ticks}"
