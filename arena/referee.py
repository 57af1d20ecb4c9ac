"""Replays a finished round through the browser's own rules. Only this result pays."""

import logging

from arena import engine, epochs, log, points
from arena.models import Round
from arena.upkeep import changing
from foundation.errors import Refusal

logger = logging.getLogger(__name__)


def judge(round_id: str) -> None:
    """Safe to call twice, or from two workers at once."""
    waiting = Round.objects.filter(pk=round_id, status=Round.Status.ENDED)
    seen = waiting.select_related("room").first()
    if seen is None:
        return
    # The replay takes a while, so it runs before the room is locked.
    outcome = _replay(seen)
    with changing(seen.room.pk) as room:
        round_ = waiting.filter(ended_at=seen.ended_at).first()
        if round_ is None:
            return
        room.round = round_
        if outcome is None:
            epochs.declare_void(round_, "The referee could not replay this round.")
        elif round_.ended_by is not None and outcome.ticks > round_.ticks:
            epochs.disqualify(round_, round_.ended_by, "called the round over when it was not")
            round_.status, round_.ended_at, round_.ended_by = Round.Status.RUNNING, None, None
            round_.save()
        else:
            _settle(round_, outcome)


def _replay(round_: Round) -> engine.Outcome | None:
    try:
        return engine.replay(round_.rules, round_.setup, log.entries(round_.log))
    except Refusal:
        logger.exception("Round %s does not replay", round_.pk)
        return None


def _settle(round_: Round, outcome: engine.Outcome) -> None:
    fighters = list(round_.fighters.all())
    for fighter, placing in zip(fighters, outcome.fighters, strict=True):
        fighter.place, fighter.damage = placing.place, placing.damage
        fighter.knockouts, fighter.out_tick = placing.knockouts, placing.out_tick
        if fighter.seat == outcome.winner:
            fighter.won, fighter.points = True, points.pay(fighter, fighters)
    round_.fighters.bulk_update(fighters, ["place", "damage", "knockouts", "out_tick", "won", "points"])
    round_.status, round_.ticks, round_.unapplied = Round.Status.JUDGED, outcome.ticks, []
    round_.save()
    logger.info("Round %s: seat %s won after %s ticks", round_.pk, outcome.winner, outcome.ticks)
