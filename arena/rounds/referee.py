"""Replays a finished round through the browser's own rules. Only this result counts."""

import logging

from arena import engine
from arena.models import Round
from arena.rounds import hosting, input_log
from arena.rounds.locking import locked_round
from arena.signals import round_settled
from foundation.errors import Refusal

logger = logging.getLogger(__name__)


def judge(round_id: str) -> None:
    """Safe to call twice, or from two workers at once."""
    seen = Round.objects.filter(pk=round_id, status=Round.Status.ENDED).first()
    if seen is None:
        return
    # The replay takes a while, so it runs before anything is locked.
    outcome = _replay(seen)
    with locked_round(round_id) as round_:
        if (round_.status, round_.ended_at) != (seen.status, seen.ended_at):
            return
        if outcome is None or len(outcome.fighters) != round_.fighters.count():
            hosting.declare_void(round_, "The referee could not replay this round.")
        elif round_.ended_by is not None and outcome.ticks > round_.ticks:
            hosting.disqualify(round_, round_.ended_by, "called the round over when it was not")
            round_.status, round_.ended_at, round_.ended_by = Round.Status.RUNNING, None, None
            round_.save()
        else:
            _settle(round_, outcome)


def _replay(round_: Round) -> engine.Outcome | None:
    try:
        return engine.replay(round_.rules, round_.setup, input_log.entries(round_.log))
    except Refusal:
        logger.exception("Round %s does not replay", round_.pk)
        return None


def _settle(round_: Round, outcome: engine.Outcome) -> None:
    fighters = list(round_.fighters.all())
    for fighter, placing in zip(fighters, outcome.fighters, strict=True):
        fighter.place, fighter.damage = placing.place, placing.damage
        fighter.knockouts, fighter.out_tick = placing.knockouts, placing.out_tick
        fighter.won = fighter.slot in outcome.winners
    round_.fighters.bulk_update(fighters, ["place", "damage", "knockouts", "out_tick", "won"])
    round_.status, round_.ticks, round_.unapplied = Round.Status.JUDGED, outcome.ticks, []
    round_.save()
    round_settled.send(Round, round=round_)
    logger.info("Round %s: slots %s won after %s ticks", round_.pk, list(outcome.winners), outcome.ticks)
