"""The rounds that the sweep looks after."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from arena.models import LogBatch, Round
from arena.rounds import hosting
from arena.rounds.locking import locked_round

JUDGING_TAKES = timedelta(seconds=5)
# Longer than any round lasts.
HOSTING_TAKES = timedelta(minutes=3)


def stranded() -> QuerySet[Round]:
    """Hosts are found among a room's sockets, so nobody can go on with a running round that has no room.

    One that has a host, as a solo run has, is left alone unless the process that held its socket has died.
    """
    is_hosted = Q(host_slot__isnull=False, started_at__gt=timezone.now() - HOSTING_TAKES)
    return Round.objects.filter(~is_hosted, status=Round.Status.RUNNING, room=None)


def finish_from_log(round_id: str) -> None:
    with locked_round(round_id) as round_:
        if round_.status == Round.Status.RUNNING:
            hosting.finish_from_log(round_)


def overdue() -> QuerySet[Round]:
    """Their task was lost, or its worker died."""
    return Round.objects.filter(status=Round.Status.ENDED, ended_at__lt=timezone.now() - JUDGING_TAKES)


def delete_spent_batches() -> None:
    LogBatch.objects.exclude(round__status=Round.Status.RUNNING).delete()
