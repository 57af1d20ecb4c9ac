"""Who hosts a running round. An epoch is one host's turn; all of this runs under the room's lock."""

import logging
from dataclasses import dataclass, field
from datetime import timedelta

from celery import signature
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from arena import log
from arena.engine import TICK_RATE
from arena.models import Connection, Fighter, Round

logger = logging.getLogger(__name__)

# Stalling pauses a round. After this long no further host is appointed.
LONGEST_WAIT = timedelta(minutes=5)


@dataclass(frozen=True)
class Handover:
    """What the keeper of the log knows when an epoch ends."""

    epoch: int
    log: bytes
    ticks: int
    unapplied: list[tuple[int, int, int]] = field(default_factory=list)
    over: bool = False
    foul: str = ""


def close(round_: Round, handover: Handover) -> None:
    """End an epoch, unless it has ended already. That comparison is what fences out an old host."""
    seat = round_.host_seat
    if seat is None or round_.epoch != handover.epoch:
        return
    round_.log, round_.ticks, round_.unapplied = handover.log, handover.ticks, handover.unapplied
    round_.keeper, round_.host_connection, round_.host_seat = "", "", None
    round_.batches.all().delete()
    if handover.over:
        _send_to_referee(round_, ended_by=seat)
    elif handover.foul:
        disqualify(round_, seat, handover.foul)
    else:
        logger.info("Round %s: seat %s stopped hosting at tick %s", round_.pk, seat, round_.ticks)
        round_.fighters.filter(seat=seat).update(stalls=F("stalls") + 1)
    round_.save()


def disqualify(round_: Round, seat: int, foul: str) -> None:
    logger.warning("Round %s: seat %s forfeits, having %s", round_.pk, seat, foul)
    round_.fighters.filter(seat=seat).update(forfeited_at=timezone.now(), foul=foul)
    round_.log = bytes(round_.log) + log.entry(round_.ticks, seat, log.FORFEIT)


def declare_void(round_: Round, reason: str) -> None:
    logger.error("Round %s is void: %s", round_.pk, reason)
    round_.status, round_.void_reason, round_.ended_at = Round.Status.VOID, reason, timezone.now()
    round_.keeper, round_.host_connection, round_.host_seat = "", "", None
    round_.save()


def keep_going(
    round_: Round, present: dict[int, Connection], alive: set[str], preferred_host: int | None
) -> None:
    """Give a round with no host a new one, wait for one to come back, or else finish it from the log."""
    if round_.keeper and round_.keeper not in alive:
        _recover(round_)
    if round_.keeper or round_.status != Round.Status.RUNNING:
        return
    people = list(round_.fighters.filter(bot=None))
    still_in = [fighter for fighter in people if fighter.user_id and not fighter.forfeited_at]
    if not still_in or timezone.now() > round_.started_at + LONGEST_WAIT:
        _abandon(round_, people)
        return
    for fighter in sorted(still_in, key=lambda fighter: (fighter.stalls, fighter.user_id != preferred_host)):
        if connection := present.get(fighter.user_id or 0):
            round_.epoch += 1
            round_.keeper, round_.host_connection, round_.host_seat = (
                connection.process,
                connection.id,
                fighter.seat,
            )
            round_.save()
            return


def _recover(round_: Round) -> None:
    """Close the epoch of a keeper that died, from the batches that it had saved."""
    whole, ticks = bytes(round_.log), round_.ticks
    for batch in round_.batches.filter(epoch=round_.epoch).order_by("ticks"):
        if batch.offset > len(whole):
            declare_void(round_, "The server lost part of this round's log.")
            return
        whole, ticks = whole[: batch.offset] + bytes(batch.entries), batch.ticks
    close(round_, Handover(round_.epoch, whole, ticks))


def _abandon(round_: Round, people: list[Fighter]) -> None:
    """Everyone lets go of their keys, and those who left forfeit in the order and at the pace that they left."""
    logged = log.forfeited_seats(round_.log)
    rest = [fighter for fighter in people if fighter.seat not in logged]
    left = sorted((fighter.forfeited_at, fighter.seat) for fighter in rest if fighter.forfeited_at)
    tail = [log.entry(round_.ticks, fighter.seat, log.RELEASED) for fighter in rest]
    for at, seat in left:
        # Whole seconds, so that people who were cut off together fall together. The extra tick puts
        # them all after a host who was disqualified on the last one.
        later = 1 + min(at - left[0][0], LONGEST_WAIT).seconds * TICK_RATE
        tail.append(log.entry(round_.ticks + later, seat, log.FORFEIT))
    round_.log = bytes(round_.log) + b"".join(tail)
    _send_to_referee(round_, ended_by=None)
    round_.save()


def _send_to_referee(round_: Round, ended_by: int | None) -> None:
    round_.status, round_.ended_at, round_.ended_by = Round.Status.ENDED, timezone.now(), ended_by
    # By name, because the task imports this module. If the broker is down, the sweep finds the round.
    task = signature("arena.tasks.judge_round", args=(round_.pk,))
    transaction.on_commit(lambda: task.apply_async(retry=False), robust=True)
