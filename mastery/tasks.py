"""Counts the rounds that an earlier release judged, oldest first and with the code that verdicts use."""

import logging
import time
from collections.abc import Mapping, Sequence

from celery import shared_task

from arena import engine
from arena.models import Round
from arena.rounds import input_log
from arena.rounds.locking import lock_accounts, locked_round
from foundation.errors import Refusal
from mastery import counting
from mastery.models import PastRound

logger = logging.getLogger(__name__)
# Beat starts it again every minute.
WORKS_FOR = 45


def catch_up(seconds: float) -> None:
    """Safe to stop at any point, and to run in two workers at once."""
    deadline = time.monotonic() + seconds
    waiting = PastRound.objects.select_related("round").order_by("at")
    while time.monotonic() < deadline and (past := waiting.first()):
        # The replay takes a while, so it runs before anything is locked.
        totals = _totals_of(past.round)
        with locked_round(past.pk) as round_:
            is_ours, _ = PastRound.objects.filter(pk=past.pk).delete()
            if is_ours and round_.status == Round.Status.JUDGED:
                lock_accounts(round_)
                counting.count(round_, totals)


def _totals_of(round_: Round) -> Sequence[Mapping[str, int]]:
    """Only a winner's are ever read."""
    if not round_.fighters.filter(won=True, user__isnull=False).exists():
        return ()
    try:
        return engine.replay(round_.rules, round_.setup, input_log.entries(round_.log)).totals
    except Refusal:
        logger.warning("Round %s does not replay, so only its stored result counts", round_.pk)
        return ()


@shared_task
def count_past_rounds() -> None:
    catch_up(WORKS_FOR)
