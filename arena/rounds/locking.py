from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from arena.models import Room, Round


@contextmanager
def locked_round(round_id: str) -> Iterator[Round]:
    """For changing a round from outside its room. Locks are always taken in the order room, round, account."""
    with transaction.atomic():
        # This takes the room's lock, and makes the web processes refresh the room once we commit.
        Room.objects.filter(round=round_id).update(due_at=timezone.now())
        yield Round.objects.select_for_update(no_key=True).get(pk=round_id)
