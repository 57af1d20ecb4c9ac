"""Settles a finished round by replaying it through the browser's own rules. Only this result counts."""

import logging

from django.utils.translation import gettext_noop

from arena import fouls
from arena.kinds import kind_named
from arena.models import Round
from arena.rounds import hosting
from arena.rounds.locking import lock_accounts, locked_round
from arena.rounds.verdict import Verdict, verdict_on
from arena.signals import round_overturned, round_settled
from foundation.errors import Refusal

logger = logging.getLogger(__name__)


def judge(round_id: str) -> None:
    """Safe to call twice, or from two workers at once."""
    seen = Round.objects.filter(pk=round_id, status=Round.Status.ENDED).first()
    if seen is None:
        return
    # The replay takes a while, so it runs before anything is locked.
    verdict = _replay(seen)
    with locked_round(round_id) as round_:
        if (round_.status, round_.ended_at) != (seen.status, seen.ended_at):
            return
        if verdict is None or len(verdict.outcome.fighters) != round_.fighters.count():
            hosting.declare_void(round_, gettext_noop("The referee could not replay this round."))
        elif round_.void_reason and not verdict.reaches_the_end:
            hosting.declare_void(round_, round_.void_reason)
        elif round_.ended_by is not None and not verdict.reaches_the_end:
            hosting.disqualify(round_, round_.ended_by, fouls.ENDED_EARLY)
            round_.status, round_.ended_at, round_.ended_by = Round.Status.RUNNING, None, None
            round_.save()
        else:
            _settle(round_, verdict)


def overturn(round_id: str) -> bool:
    """Void a judged round for a moderator. False if the round is not a judged one."""
    with locked_round(round_id) as round_:
        if round_.status != Round.Status.JUDGED:
            return False
        lock_accounts(round_)
        round_.status, round_.voided_by_moderator = Round.Status.VOID, True
        round_.save()
        kind_named(round_.kind).overturn(round_)
        round_overturned.send(Round, round=round_)
    return True


def _replay(round_: Round) -> Verdict | None:
    try:
        return verdict_on(round_)
    except Refusal:
        logger.exception("Round %s does not replay", round_.pk)
        return None


def _settle(round_: Round, verdict: Verdict) -> None:
    lock_accounts(round_)
    outcome, fighters = verdict.outcome, list(round_.fighters.all())
    for fighter, placing in zip(fighters, outcome.fighters, strict=True):
        fighter.place, fighter.damage = placing.place, placing.damage
        fighter.knockouts, fighter.out_tick = placing.knockouts, placing.out_tick
        fighter.won, fighter.fought = fighter.slot in outcome.winners, verdict.fought(fighter.slot)
        fighter.foul = fighter.foul or (fouls.LIED if fighter.slot in verdict.liars else "")
        fighter.left = not fighter.foul and verdict.went_out_by_forfeit(fighter.slot)
    fields = ["place", "damage", "knockouts", "out_tick", "won", "fought", "foul", "left"]
    round_.fighters.bulk_update(fighters, fields)
    round_.status, round_.ticks, round_.log = Round.Status.JUDGED, outcome.ticks, verdict.log
    round_.unapplied, round_.samples, round_.void_reason = [], b"", ""
    round_.save()
    kind_named(round_.kind).settle(round_, outcome)
    round_settled.send(Round, round=round_, outcome=outcome)
    logger.info("Round %s: slots %s won after %s ticks", round_.pk, list(outcome.winners), outcome.ticks)
