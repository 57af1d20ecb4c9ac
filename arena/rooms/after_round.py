"""What a verdict changes in its room."""

from typing import Any

from django.dispatch import receiver

from arena.models import Round
from arena.rooms import queue, series
from arena.signals import round_settled


@receiver(round_settled)
def crown_and_rotate(**signal: Any) -> None:
    """The referee holds the room's lock, and has the room refreshed afterwards, which fills the freed seats."""
    round_: Round = signal["round"]
    if round_.status != Round.Status.JUDGED or (room := round_.room) is None:
        return
    # Nobody loses their seat in the middle of a series.
    if round_.series is None or series.crown(room, round_):
        queue.rotate(room, round_)
