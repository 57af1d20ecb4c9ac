"""Who hosts a running round. An epoch is one host's turn; all of this runs under the lock of the round or its room."""

import logging
from dataclasses import dataclass, field
from datetime import timedelta

from django.db.models import F, Sum
from django.utils import timezone
from django.utils.translation import gettext_noop

from arena.engine import TICK_RATE
from arena.kinds import kind_named
from arena.models import Connection, Fighter, Round, Seat
from arena.rounds import input_log
from arena.signals import round_ended, round_settled

logger = logging.getLogger(__name__)

# Stalling pauses a round. After this long no further host is appointed.
LONGEST_WAIT = timedelta(minutes=5)
RELOAD_TAKES = timedelta(seconds=5)


@dataclass(frozen=True)
class Handover:
    """What the host's web process knows when an epoch ends."""

    epoch: int
    log: bytes
    ticks: int
    unapplied: list[tuple[int, int, int]] = field(default_factory=list)
    over: bool = False
    foul: str = ""
    samples: bytes = b""
    blameless: bool = False
    """The host did not stall: the server ended its turn."""


def close(round_: Round, handover: Handover) -> None:
    """End an epoch, unless it has ended already. That comparison is what shuts out an old host."""
    slot = round_.host_slot
    if slot is None or round_.epoch != handover.epoch:
        return
    round_.log, round_.ticks, round_.unapplied = handover.log, handover.ticks, handover.unapplied
    round_.samples = handover.samples
    round_.host_process, round_.host_connection, round_.host_slot = "", "", None
    round_.batches.all().delete()
    if handover.over:
        _forfeit_the_absent(round_, slot)
        _send_to_referee(round_, ended_by=slot)
    elif handover.foul:
        disqualify(round_, slot, handover.foul)
    elif not handover.blameless:
        logger.info("Round %s: slot %s stopped hosting at tick %s", round_.pk, slot, round_.ticks)
        round_.fighters.filter(slot=slot).update(stalls=F("stalls") + 1)
    round_.save()


def _forfeit_the_absent(round_: Round, host_slot: int) -> None:
    """A pet that stands idle can outlast one that fights. Its player must not win over the host, who is here."""
    gone = Seat.objects.filter(room=round_.room_id or 0, absent_since__lt=timezone.now() - RELOAD_TAKES)
    rivals = [each.pk for each in round_.fighters.get(slot=host_slot).rivals]
    absent = round_.fighters.filter(pk__in=rivals, player__in=gone.values("player"), forfeited_at=None)
    absent.update(forfeited_at=timezone.now())


def disqualify(round_: Round, slot: int, foul: str) -> None:
    logger.warning("Round %s: slot %s forfeits, having %s", round_.pk, slot, foul)
    round_.fighters.filter(slot=slot).update(forfeited_at=timezone.now(), foul=foul)
    round_.log = bytes(round_.log) + input_log.forfeit(round_.ticks, slot, round_.rules)


def declare_void(round_: Round, reason: str) -> None:
    """The reason is stored in English, and translated when it is shown."""
    logger.error("Round %s is void: %s", round_.pk, reason)
    round_.status, round_.void_reason, round_.ended_at = Round.Status.VOID, reason, timezone.now()
    round_.host_process, round_.host_connection, round_.host_slot = "", "", None
    round_.save()
    kind_named(round_.kind).settle(round_, None)
    round_settled.send(Round, round=round_)


def cut_short(round_: Round, reason: str) -> None:
    """End a round that cannot go on. The referee voids it for this reason, unless its log already holds the end."""
    _recover(round_)
    if round_.status == Round.Status.RUNNING:
        round_.void_reason = reason
        _send_to_referee(round_, ended_by=None)
        round_.save()


def keep_going(
    round_: Round, present: dict[int, Connection], alive: set[str], preferred_host: int | None
) -> None:
    """Give a round with no host a new one, wait for one to come back, or else finish it from the log.

    `present` is by player, and `alive` names the web processes.
    """
    if round_.host_process and round_.host_process not in alive:
        _recover(round_)
    if round_.host_process or round_.status != Round.Status.RUNNING:
        return
    still_in = list(round_.fighters.filter(player__isnull=False, forfeited_at=None))
    if not still_in or timezone.now() > (round_.resumed_at or round_.started_at) + LONGEST_WAIT:
        finish_from_log(round_)
        return
    here = {each.slot: present[each.player_id] for each in still_in if each.player_id in present}
    if here:
        slot = _best_host(round_, here, preferred_host)
        round_.epoch += 1
        round_.host_process, round_.host_connection, round_.host_slot = (
            here[slot].process,
            here[slot].id,
            slot,
        )
        round_.save()


def _best_host(round_: Round, here: dict[int, Connection], preferred: int | None) -> int:
    in_room = Fighter.objects.filter(round__room=round_.room_id or 0, stalls__gt=0)
    stalls = dict(in_room.values_list("player").annotate(Sum("stalls")).order_by())

    def drawbacks(fighter: Fighter) -> tuple[int, ...]:
        is_controller = here[fighter.slot].is_controller
        return fighter.stalls, is_controller, stalls.get(fighter.player_id, 0), fighter.player_id != preferred

    return min(round_.fighters.filter(slot__in=here), key=drawbacks).slot


def _recover(round_: Round) -> None:
    """Close the epoch of a web process that died, from the batches that it had saved."""
    whole, samples, ticks = bytes(round_.log), bytes(round_.samples), round_.ticks
    for batch in round_.batches.filter(epoch=round_.epoch).order_by("ticks"):
        if batch.offset > len(whole):
            declare_void(round_, gettext_noop("The server lost part of this round's log."))
            return
        whole, ticks = whole[: batch.offset] + bytes(batch.entries), batch.ticks
        samples += bytes(batch.samples)
    close(round_, Handover(round_.epoch, whole, ticks, samples=samples, blameless=True))


def finish_from_log(round_: Round) -> None:
    """Everyone lets go of their keys, and those who left forfeit in the order and at the pace that they left."""
    logged = input_log.forfeited_slots(round_.log, round_.rules)
    rest = [fighter for fighter in round_.fighters.filter(bot=None) if fighter.slot not in logged]
    left = sorted((fighter.forfeited_at, fighter.slot) for fighter in rest if fighter.forfeited_at)
    tail = [input_log.entry(round_.ticks, fighter.slot, input_log.RELEASED) for fighter in rest]
    for at, slot in left:
        # Whole seconds, so that people who were cut off together fall together. The extra tick puts
        # them all after a host who was disqualified on the last one.
        later = 1 + min(at - left[0][0], LONGEST_WAIT).seconds * TICK_RATE
        tail.append(input_log.forfeit(round_.ticks + later, slot, round_.rules))
    round_.log = bytes(round_.log) + b"".join(tail)
    _send_to_referee(round_, ended_by=None)
    round_.save()


def _send_to_referee(round_: Round, ended_by: int | None) -> None:
    round_.status, round_.ended_at, round_.ended_by = Round.Status.ENDED, timezone.now(), ended_by
    round_ended.send(Round, round=round_)
