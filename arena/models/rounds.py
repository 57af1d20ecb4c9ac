import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import handles
from accounts.models import OwnedPet, Rarity
from arena.arenas import ARENAS, Arena
from arena.models.players import FORMER_PLAYER, VISITOR_MARK, Player
from arena.models.rooms import TEAM_LETTERS, BotLevel, Room, Seat
from pets.models import Pet
from pets.stats import Stats


def new_round_id() -> str:
    return secrets.token_hex(6)


class Round(models.Model):
    """One fight. Its setup and log replay to the same result for as long as its rules exist."""

    class Status(models.TextChoices):
        RUNNING = "running"
        ENDED = "ended", "Waiting for the referee"
        JUDGED = "judged"
        VOID = "void"

    SETTLED = (Status.JUDGED, Status.VOID)

    id = models.CharField(max_length=16, primary_key=True, default=new_round_id, editable=False)
    kind = models.CharField(max_length=16, default="room", help_text="See arena/kinds.py.")
    room = models.ForeignKey(Room, models.SET_NULL, null=True, related_name="rounds")
    series = models.PositiveIntegerField(null=True, help_text="Which of its room's series it counts for.")
    is_rated = models.BooleanField(default=False, db_default=False, help_text="Fixed at launch.")
    status = models.CharField(max_length=8, choices=Status, default=Status.RUNNING, db_index=True)
    started_at = models.DateTimeField(default=timezone.now, db_index=True)
    ended_at = models.DateTimeField(null=True)
    resumed_at = models.DateTimeField(null=True, help_text="When it last waited for an outage to end.")
    void_reason = models.CharField(
        max_length=200, blank=True, help_text="While it waits for the referee, why it was cut short."
    )
    voided_by_moderator = models.BooleanField(default=False)

    rules = models.PositiveSmallIntegerField(help_text="The version of the rules.")
    setup = models.JSONField(
        default=dict, help_text="The argument of the rules' createState, fixed at launch."
    )
    log_format = models.PositiveSmallIntegerField(default=1, help_text="See arena/rounds/input_log.py.")
    log = models.BinaryField(default=b"", help_text="Every closed epoch's entries.")
    ticks = models.PositiveIntegerField(default=0, help_text="How far the log is valid.")
    samples = models.BinaryField(default=b"", help_text="See arena/rounds/samples.py.")

    # An epoch is one host's turn. These three are empty between epochs.
    epoch = models.PositiveIntegerField(default=0)
    host_process = models.CharField(
        max_length=48, blank=True, help_text="The web process that keeps the log."
    )
    host_connection = models.CharField(max_length=32, blank=True)
    host_slot = models.PositiveSmallIntegerField(null=True)
    unapplied = models.JSONField(
        default=list, help_text="[slot, number, bits] that the last host never applied."
    )
    ended_by = models.PositiveSmallIntegerField(null=True, help_text="The slot that said the round was over.")

    class Meta:
        indexes = [
            models.Index(fields=["started_at"], condition=models.Q(is_rated=True), name="rated_rounds")
        ]

    def __str__(self) -> str:
        return f"Round {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("arena:replay", args=[self.id])

    @property
    def is_settled(self) -> bool:
        return self.status in self.SETTLED

    @property
    def void_notice(self) -> str:
        if self.status != self.Status.VOID:
            return ""
        if self.voided_by_moderator and self.is_rated:
            return _("A moderator voided this round, and its points and rating changes were taken back.")
        if self.voided_by_moderator:
            return _("A moderator voided this round, and its points were taken back.")
        return _("This round is void, and nobody is to blame. %(reason)s") % {"reason": _(self.void_reason)}

    @property
    def brains(self) -> dict[int, str]:
        """The id of each brain's version, by slot."""
        return {
            slot: each["brain"] for slot, each in enumerate(self.setup.get("fighters", [])) if "brain" in each
        }

    @property
    def arena(self) -> Arena | None:
        """Version 1 of the rules names none."""
        return ARENAS.get(self.setup.get("map", ""))


class Fighter(models.Model):
    """One pet in one round, with the stats that were fixed at launch."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="fighters")
    slot = models.PositiveSmallIntegerField(help_text="Its index in the round's setup.")
    team = models.PositiveSmallIntegerField(null=True, help_text="Empty in a free-for-all.")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="fights")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="fights",
        help_text="The account that the player had at launch. Results go on its record.",
    )
    nickname = models.CharField(max_length=handles.LONGEST, blank=True, help_text="A visitor's, at launch.")
    bot = models.PositiveSmallIntegerField(choices=BotLevel, null=True)
    brain = models.CharField(
        max_length=16, blank=True, db_default="", help_text="The id of a brain's version."
    )
    bot_seat = models.ForeignKey(
        Seat,
        models.DO_NOTHING,
        null=True,
        db_constraint=False,
        related_name="+",
        help_text="It tells a room's bots apart, even once the seat is gone.",
    )
    pet = models.ForeignKey(Pet, models.SET_NULL, null=True, related_name="+")
    copy = models.ForeignKey(
        OwnedPet, models.SET_NULL, null=True, related_name="+", help_text="Empty for a borrowed pet."
    )
    level = models.PositiveSmallIntegerField(default=1, db_default=1, help_text="That copy's, at launch.")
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
    won_series = models.BooleanField(default=False, help_text="This win made them a series' champion.")
    place = models.PositiveSmallIntegerField(null=True)
    damage = models.PositiveIntegerField(default=0)
    knockouts = models.PositiveSmallIntegerField(default=0)
    out_tick = models.PositiveIntegerField(null=True)
    fought = models.BooleanField(default=False, help_text="They played, and dealt or took damage.")
    left = models.BooleanField(default=False, help_text="They went out by leaving.")
    points = models.PositiveIntegerField(default=0)
    points_from_new_accounts = models.PositiveIntegerField(default=0)
    points_note = models.CharField(max_length=400, blank=True, help_text="Why the win paid no more.")
    rating = models.IntegerField(null=True, help_text="The account's, after a rated round.")
    rating_change = models.IntegerField(null=True)
    rating_is_provisional = models.BooleanField(default=False, db_default=False)
    rating_note = models.CharField(
        max_length=400, blank=True, db_default="", help_text="What the recap says of it."
    )

    class Meta:
        ordering = ["slot"]
        constraints = [models.UniqueConstraint(fields=["round", "slot"], name="one_fighter_per_slot")]
        indexes = [
            models.Index(fields=["user", "id"], condition=models.Q(rating__isnull=False), name="rated_fights")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        if self.bot:
            return str(BotLevel(self.bot).label)
        if self.nickname:
            return VISITOR_MARK + self.nickname
        return self.player.name if self.player else str(FORMER_PLAYER)

    @property
    def move(self) -> str | None:
        """The signature move that it fought with. Version 1 of the rules has none."""
        entries = self.round.setup.get("fighters", [])
        return entries[self.slot].get("move") if self.slot < len(entries) else None

    @property
    def rivals(self) -> list["Fighter"]:
        return [fighter for fighter in self.round.fighters.all() if not self.is_on_the_side_of(fighter)]

    @property
    def teammates(self) -> list["Fighter"]:
        return [each for each in self.round.fighters.all() if each != self and self.is_on_the_side_of(each)]

    @property
    def team_letter(self) -> str:
        return "" if self.team is None else TEAM_LETTERS[self.team]

    @property
    def missed_the_win(self) -> bool:
        """Their team won, but they had forfeited."""
        return not self.won and any(each.won for each in self.teammates)

    def is_on_the_side_of(self, other: "Fighter") -> bool:
        return other.slot == self.slot or (self.team is not None and other.team == self.team)

    @property
    def stats(self) -> Stats:
        return Stats(self.power, self.speed, self.defense, self.stamina)


class LogBatch(models.Model):
    """Part of the current epoch's log, saved in case the host's web process dies."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="batches")
    epoch = models.PositiveIntegerField()
    offset = models.PositiveIntegerField(help_text="Where these bytes start in the round's log.")
    entries = models.BinaryField()
    samples = models.BinaryField(default=b"")
    ticks = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"Log up to tick {self.ticks}"
