"""Picks up whatever a dead process or a lost message left undone, and closes empty rooms."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from arena import presence, referee
from arena.models import LogBatch, Room, Round
from arena.upkeep import RoomClosed, tend

# Long enough to switch to another app on a phone and send the invite link.
EMPTY_ROOM_LASTS = timedelta(minutes=10)
# Web processes notice each other's death sooner. This is for when none is left.
SILENCE = timedelta(seconds=15)
JUDGING_TAKES = timedelta(seconds=5)


def sweep() -> None:
    presence.strike_off_silent(SILENCE)
    now = timezone.now()
    for room_id in Room.objects.filter(due_at__lte=now).values_list("pk", flat=True):
        with suppress(RoomClosed):
            tend(room_id)
    overdue = Round.objects.filter(status=Round.Status.ENDED, ended_at__lt=now - JUDGING_TAKES)
    for round_id in overdue.values_list("pk", flat=True):
        referee.judge(round_id)
    LogBatch.objects.exclude(round__status=Round.Status.RUNNING).delete()

    expired = Room.objects.filter(empty_since__lt=now - EMPTY_ROOM_LASTS)
    for room_id in expired.values_list("pk", flat=True):
        with transaction.atomic():
            room = expired.select_for_update().filter(pk=room_id).first()
            if room and not room.is_playing:
                room.delete()
