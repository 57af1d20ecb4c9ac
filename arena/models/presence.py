from django.db import models
from django.db.models.functions import Now

from arena.models.players import Player
from arena.models.rooms import Room


class WebProcess(models.Model):
    """A process that holds sockets. It is taken for dead once it stops reporting in."""

    name = models.CharField(max_length=48, primary_key=True)
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class Connection(models.Model):
    """An open websocket. Deleting the row closes it."""

    id = models.CharField(max_length=32, primary_key=True)
    room = models.ForeignKey(Room, models.CASCADE, related_name="connections")
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    tab = models.CharField(
        max_length=32, blank=True, help_text="What the page calls itself, across reconnects."
    )
    # A name rather than a key, so that a process can be forgotten without locking its rooms.
    process = models.CharField(max_length=48, db_index=True)
    is_controller = models.BooleanField(
        default=False,
        db_default=False,
        help_text="A phone that shows only buttons. It hosts only if it must.",
    )
    opened_at = models.DateTimeField(db_default=Now())

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="one_tab_per_player")]

    def __str__(self) -> str:
        return self.id
