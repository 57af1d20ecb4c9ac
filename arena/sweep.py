"""Finishes whatever a dead process or a lost message left undone. Beat runs it every few seconds."""

import logging
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet

from arena.rooms import cleanup as rooms
from arena.rooms import presence
from arena.rounds import cleanup as rounds
from arena.rounds import referee

logger = logging.getLogger(__name__)

# Web processes notice each other's death sooner. This is for when none is left.
SILENCE = timedelta(seconds=15)


def sweep() -> None:
    presence.forget_silent_processes(SILENCE)
    for_each(rounds.overdue(), referee.judge)
    for_each(rooms.due(), rooms.refresh_if_open)
    for_each(rounds.stranded(), rounds.finish_from_log)
    rounds.delete_spent_batches()
    for_each(rooms.expired(), rooms.close_if_expired)


def for_each(rows: QuerySet[Any], action: Callable[[Any], None]) -> None:
    """One room or round that fails must not stop the others."""
    for pk in rows.values_list("pk", flat=True):
        try:
            action(pk)
        except Exception:
            logger.exception("The sweep will try %s %s again", rows.model._meta.verbose_name, pk)
