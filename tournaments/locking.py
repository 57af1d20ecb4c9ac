"""Every change to a tournament happens under its lock.

Locks are taken in the order room, round, tournament. So whoever holds a tournament's lock may make new rooms, but may
change an existing room only if they held its lock first.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from arena.sweep import refresh_if_open
from tournaments.models import Tournament


@contextmanager
def locked_tournament(tournament_id: str) -> Iterator[Tournament]:
    with transaction.atomic():
        yield Tournament.objects.select_for_update(no_key=True).get(pk=tournament_id)


@contextmanager
def changing_matches(tournament_id: str) -> Iterator[Tournament]:
    """For changing matches from outside their rooms, which are told once the change is committed.

    If this process dies first, each room finds out at its next deadline or verdict.
    """
    with locked_tournament(tournament_id) as tournament:
        rooms = tournament.matches.filter(room__isnull=False).values_list("room", flat=True)
        room_ids = list(rooms)
        yield tournament
        tournament.publish()
        transaction.on_commit(lambda: _refresh(room_ids), robust=True)


def _refresh(room_ids: list[int]) -> None:
    for room_id in room_ids:
        refresh_if_open(room_id)
