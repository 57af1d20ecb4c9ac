"""Finishes whatever a dead process or a lost message left undone. Beat runs it every few seconds."""

import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from arena.models import LogBatch, Room, Round
from arena.rooms import presence
from arena.rooms.locking import RoomClosed, refresh
from arena.rounds import hosting, referee
from arena.rounds.locking import locked_round

logger = logging.getLogger(__name__)

# Web processes notice each other's death sooner. This is for when none is left.
SILENCE = timedelta(seconds=15)
JUDGING_TAKES = timedelta(seconds=5)
# A gauntlet run may be paused for this long.
HOSTING_TAKES = timedelta(hours=1)
# Long enough to switch to another app on a phone and send the invite link.
EMPTY_ROOM_LASTS = timedelta(minutes=10)


def sweep() -> None:
    presence.forget_silent_processes(SILENCE)
    for_each(overdue_rounds(), referee.judge)
    for_each(due_rooms(), refresh_if_open)
    for_each(stranded_rounds(), finish_from_log)
    delete_spent_batches()
    for_each(expired_rooms(), close_if_expired)


def for_each(rows: QuerySet[Any], action: Callable[[Any], None]) -> None:
    """One room or round that fails must not stop the others."""
    for pk in rows.values_list("pk", flat=True):
        try:
            action(pk)
        except Exception:
            logger.exception("The sweep will try %s %s again", rows.model._meta.verbose_name, pk)


def stranded_rounds() -> QuerySet[Round]:
    """Hosts are found among a room's sockets, so nobody can go on with a running round that has no room.

    One that has a host, as a solo run has, is left alone until its player can no longer be expected back.
    """
    is_hosted = Q(host_slot__isnull=False, started_at__gt=timezone.now() - HOSTING_TAKES)
    return Round.objects.filter(~is_hosted, status=Round.Status.RUNNING, room=None)


def finish_from_log(round_id: str) -> None:
    with locked_round(round_id) as round_:
        if round_.status == Round.Status.RUNNING:
            hosting.finish_from_log(round_)


def overdue_rounds() -> QuerySet[Round]:
    """Their task was lost, or its worker died."""
    return Round.objects.filter(status=Round.Status.ENDED, ended_at__lt=timezone.now() - JUDGING_TAKES)


def delete_spent_batches() -> None:
    LogBatch.objects.exclude(round__status=Round.Status.RUNNING).delete()


def due_rooms() -> QuerySet[Room]:
    return Room.objects.filter(due_at__lte=timezone.now())


def refresh_if_open(room_id: int) -> None:
    with suppress(RoomClosed):
        refresh(room_id)


def expired_rooms() -> QuerySet[Room]:
    return Room.objects.filter(empty_since__lt=timezone.now() - EMPTY_ROOM_LASTS)


@transaction.atomic
def close_if_expired(room_id: int) -> None:
    room = expired_rooms().select_for_update().filter(pk=room_id).first()
    if room and not room.is_playing:
        room.delete()
