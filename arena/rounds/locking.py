from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from arena.models import Room, Round


@contextmanager
def locked_round(round_id: str) -> Iterator[Round]:
    """For changing a round from outside its room. Locks are always taken in the order room, round, account."""
    with transaction.atomic():
        # This takes the room's lock, and makes the web processes refresh the room once we commit.
        Room.objects.filter(round=round_id).update(due_at=timezone.now())
        yield Round.objects.select_for_update(no_key=True).get(pk=round_id)


def lock_accounts(round_: Round) -> None:
    """All of its fighters', in one order, so that no receiver of the verdict can deadlock over them."""
    accounts = User.objects.filter(pk__in=round_.fighters.values("user")).order_by("pk")
    list(accounts.select_for_update(no_key=True).values_list("pk"))
