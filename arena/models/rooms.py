from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy

from accounts.models import OwnedPet
from arena.engine import MAX_FIGHTERS
from arena.models.players import Player
from pets.models import Pet

SEATS = MAX_FIGHTERS
TEAM_LETTERS = "ABCD"


class BotLevel(models.IntegerChoices):
    EASY = 1, gettext_lazy("Easy bot")
    NORMAL = 2, gettext_lazy("Normal bot")
    HARD = 3, gettext_lazy("Hard bot")
    BRAIN = 4, gettext_lazy("Brain")


BUILT_IN_BOTS = [BotLevel.EASY, BotLevel.NORMAL, BotLevel.HARD]
"""The rules play these. To the rules a brain is a person, and the round's host presses its buttons."""


@dataclass(frozen=True)
class RoomKind:
    run_by_players: bool
    """It has an owner, and a round starts when its people are ready. Otherwise see arena/rooms/reservations.py."""
    has_open_seats: bool
    """Whoever comes may sit or queue, and whoever leaves gives up their seat."""
    most_watchers: int


ORDINARY = RoomKind(run_by_players=True, has_open_seats=True, most_watchers=100)
# Everyone who is out of the largest tournament can watch its final, with friends.
RESERVED = RoomKind(run_by_players=False, has_open_seats=False, most_watchers=200)


class RoomQuerySet(models.QuerySet["Room"]):
    def in_lobby(self) -> Self:
        present = Seat.objects.filter(room=OuterRef("pk"), player__isnull=False, absent_since=None)
        return self.filter(Exists(present), is_public=True, reserved_by="")


class Room(models.Model):
    code = models.CharField(max_length=12, unique=True)
    is_public = models.BooleanField()
    owner = models.ForeignKey(
        Player,
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="Runs the room whenever they are seated.",
    )
    removed = models.ManyToManyField(Player, related_name="+", help_text="They may not come back.")
    admitted = models.ManyToManyField(Player, related_name="+", help_text="They were in when it was locked.")
    benched = models.ManyToManyField(
        Player, related_name="+", help_text="They may not sit until the next round has started."
    )
    round = models.OneToOneField(
        "arena.Round", models.SET_NULL, null=True, related_name="+", help_text="The current or last round."
    )
    settings = models.JSONField(
        default=dict, help_text="What the owner changed. See arena/rooms/settings.py."
    )
    series = models.PositiveIntegerField(default=1, help_text="The number of the current or last series.")
    reserved_by = models.CharField(
        max_length=64, blank=True, db_default="", help_text="The path of the page that runs a reserved room."
    )
    reserved_for = models.CharField(
        max_length=40, blank=True, db_default="", help_text="Such as Semi-final 1."
    )
    starts_at = models.DateTimeField(
        null=True, help_text="When a reserved room stops waiting, for its next round or for a player."
    )
    created_at = models.DateTimeField(default=timezone.now)
    empty_since = models.DateTimeField(null=True, default=timezone.now)
    waits_since = models.DateTimeField(null=True)
    outage_is_certain = models.BooleanField(default=False, help_text="Otherwise it may only look like one.")
    waits_until = models.DateTimeField(
        null=True, help_text="Set while it waits for players whom an outage cut off."
    )

    version = models.PositiveIntegerField(
        default=0, help_text="Goes up with every change; web processes watch it."
    )
    due_at = models.DateTimeField(
        null=True, db_index=True, help_text="When time alone will change something."
    )

    objects = RoomQuerySet.as_manager()

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("arena:room", args=[self.code])

    @property
    def pass_subject(self) -> str:
        return f"room-{self.pk}"

    @property
    def is_playing(self) -> bool:
        return self.round is not None and not self.round.is_settled

    @property
    def kind(self) -> RoomKind:
        return RESERVED if self.reserved_by else ORDINARY

    def owner_among(self, seats: Iterable["Seat"]) -> "Seat | None":
        """The owner's seat, or while they have none, that of whoever has sat longest."""
        people = [seat for seat in seats if seat.player_id and self.kind.run_by_players]
        return min(people, key=lambda seat: (seat.player_id != self.owner_id, seat.pk), default=None)

    def acting_owner(self, seats: Iterable["Seat"]) -> int | None:
        """The id of the player who runs the room. The owner goes on doing so while they watch or queue."""
        seat = self.owner_among(seats)
        if seat and seat.player_id == self.owner_id:
            return self.owner_id
        if self.owner_id and any(
            each.filter(player=self.owner_id).exists() for each in (self.connections, self.queue)
        ):
            return self.owner_id
        return seat.player_id if seat else None


class SeatQuerySet(models.QuerySet["Seat"]):
    def with_pets(self) -> Self:
        return self.select_related("player__user", "owned_pet__pet", "borrowed_pet")


class Seat(models.Model):
    """A place in the room's next round, held by a player or a bot, with an owned or a borrowed pet."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    owned_pet = models.ForeignKey(OwnedPet, models.CASCADE, null=True, related_name="+")
    bot = models.PositiveSmallIntegerField(choices=BotLevel, null=True)
    brain = models.CharField(
        max_length=16, blank=True, db_default="", help_text="The id of a brain's version."
    )
    borrowed_pet = models.ForeignKey(Pet, models.CASCADE, null=True, related_name="+")
    team = models.PositiveSmallIntegerField(null=True, help_text="Empty in a free-for-all.")
    ready = models.BooleanField(default=False)
    absent_since = models.DateTimeField(null=True)
    kept_until = models.DateTimeField(null=True, help_text="Set while its holder is away to sign up.")

    objects = SeatQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["room", "number"], name="one_fighter_per_seat"),
            models.UniqueConstraint(fields=["room", "player"], name="one_seat_per_player"),
            models.CheckConstraint(condition=Q(number__lt=SEATS), name="seat_exists"),
            models.CheckConstraint(condition=Q(team__lt=len(TEAM_LETTERS)), name="team_exists"),
            models.CheckConstraint(
                condition=Q(player__isnull=False, bot=None) | Q(player=None, bot__isnull=False),
                name="seat_holds_a_player_or_a_bot",
            ),
            models.CheckConstraint(
                condition=Q(owned_pet__isnull=False, borrowed_pet=None)
                | Q(owned_pet=None, borrowed_pet__isnull=False),
                name="seat_holds_one_pet",
            ),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number}"

    @property
    def name(self) -> str:
        return self.player.name if self.player else str(BotLevel(self.bot or 0).label)

    @property
    def copy(self) -> OwnedPet:
        """What fights from this seat. A borrowed pet is a common copy that nobody owns."""
        return self.owned_pet or OwnedPet(pet=self.borrowed_pet)


class QueuePlace(models.Model):
    """A watcher who is waiting for a seat."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="queue")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    turn = models.IntegerField(help_text="The lowest gets the next seat.")
    borrowed_pet = models.ForeignKey(
        Pet, models.SET_NULL, null=True, related_name="+", help_text="The one that they last sat with."
    )
    absent_since = models.DateTimeField(null=True)
    kept_until = models.DateTimeField(null=True, help_text="Set while its holder is away to sign up.")

    class Meta:
        ordering = ["turn"]
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="one_place_in_the_queue")]

    def __str__(self) -> str:
        return f"Turn {self.turn}"
