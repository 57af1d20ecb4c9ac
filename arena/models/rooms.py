from collections.abc import Iterable
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils import timezone

from accounts.models import OwnedPet
from arena.engine import MAX_FIGHTERS
from pets.models import Pet

SEATS = MAX_FIGHTERS


class BotLevel(models.IntegerChoices):
    EASY = 1, "Easy bot"
    NORMAL = 2, "Normal bot"
    HARD = 3, "Hard bot"


class RoomQuerySet(models.QuerySet["Room"]):
    def in_lobby(self) -> Self:
        present = Seat.objects.filter(room=OuterRef("pk"), user__isnull=False, absent_since=None)
        return self.filter(Exists(present), is_public=True)


class Room(models.Model):
    code = models.CharField(max_length=4, unique=True)
    is_public = models.BooleanField()
    creator = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    barred = models.ManyToManyField(
        settings.AUTH_USER_MODEL, related_name="+", help_text="Removed by the host."
    )
    round = models.OneToOneField(
        "arena.Round", models.SET_NULL, null=True, help_text="The current or last round."
    )
    created_at = models.DateTimeField(default=timezone.now)
    empty_since = models.DateTimeField(null=True, default=timezone.now)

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
    def is_playing(self) -> bool:
        return self.round is not None and not self.round.is_settled

    def host_among(self, seats: Iterable["Seat"]) -> "Seat | None":
        """The creator whenever they are seated, and otherwise whoever has sat longest."""
        people = [seat for seat in seats if seat.user_id]
        return min(people, key=lambda seat: (seat.user_id != self.creator_id, seat.pk), default=None)


class Seat(models.Model):
    """A place in the room's next round, held by a person with their pet or by a bot with a borrowed one."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    owned_pet = models.ForeignKey(OwnedPet, models.CASCADE, null=True, related_name="+")
    bot = models.PositiveSmallIntegerField(choices=BotLevel, null=True)
    bot_pet = models.ForeignKey(Pet, models.CASCADE, null=True, related_name="+")
    ready = models.BooleanField(default=False)
    absent_since = models.DateTimeField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["room", "number"], name="one_fighter_per_seat"),
            models.UniqueConstraint(fields=["room", "user"], name="one_seat_per_person"),
            models.CheckConstraint(condition=Q(number__lt=SEATS), name="seat_exists"),
            models.CheckConstraint(
                condition=Q(user__isnull=False, owned_pet__isnull=False, bot=None)
                | Q(user=None, bot__isnull=False, bot_pet__isnull=False),
                name="seat_holds_a_person_or_a_bot",
            ),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number}"

    @property
    def entrant(self) -> OwnedPet:
        """What fights from this seat. A bot's pet is a common copy that nobody owns."""
        return self.owned_pet or OwnedPet(pet=self.bot_pet)
