"""Turns the referee's verdict on a run into stars, a score and points, and undoes that for a moderator."""

from django.utils import timezone

from accounts.models import User
from arena.engine import TICK_RATE, Outcome
from arena.kinds import Kind
from arena.models import Round
from solo.daily import board, copies
from solo.gauntlet import pay
from solo.models import Run
from solo.signals import run_judged, run_overturned
from solo.stars import as_bits
from solo.trials import COUNTDOWN_TICKS, OWN_SLOT

UNFINISHED = "This run did not reach its end in time with the server’s clock, so it earns nothing."
FOULED = "This run did not match the referee’s replay, so it earns nothing."
COPIED = "This run repeats the inputs of an earlier one, so it earns nothing."
SUSPENDED = "This account is suspended, so the run earns nothing."


class SoloRun(Kind):
    name = "solo"
    plural = "Solo runs"
    is_listed = False

    def settle(self, round_: Round, outcome: Outcome | None) -> None:
        if (run := _run_of(round_)) is None:
            return
        run.judged_at = timezone.now()
        if outcome is None:
            run.note = run.round.void_notice[:200]
            run.save()
            return
        run.seconds = max(0, outcome.ticks - COUNTDOWN_TICKS) / TICK_RATE
        run.note = _objection(run, outcome)
        if not run.note and OWN_SLOT in outcome.winners:
            _reward(run, outcome)
        run.save()
        if run.challenge and run.is_cleared:
            board.choose_best(run.challenge, run.user_id)
            run.refresh_from_db(fields=["is_best"])
        run_judged.send(Run, run=run)

    def overturn(self, round_: Round) -> None:
        if (run := _run_of(round_)) is None:
            return
        pay.take_back(run)
        run.stars, run.score, run.points, run.is_best, run.note = 0, 0, 0, False, run.round.void_notice
        run.save()
        if run.challenge:
            board.choose_best(run.challenge, run.user_id)
        run_overturned.send(Run, run=run)


def _run_of(round_: Round) -> Run | None:
    """Locks its account, so that two runs that are judged together cannot both be the first or the best."""
    run = Run.objects.filter(round=round_).first()
    if run:
        run.round = round_
        run.user = User.objects.select_for_update(no_key=True).get(pk=run.user_id)
    return run


def _objection(run: Run, outcome: Outcome) -> str:
    if run.round.fighters.get(slot=OWN_SLOT).foul:
        return FOULED
    # The referee plays an abandoned round out, and an ally or a hazard might win it.
    if run.round.ended_by is None:
        return UNFINISHED
    if not run.user.is_active:
        return SUSPENDED
    if run.challenge and OWN_SLOT in outcome.winners and copies.is_a_copy(run, run.challenge, outcome):
        return COPIED
    return ""


def _reward(run: Run, outcome: Outcome) -> None:
    result = outcome.trial
    run.stars, run.score, run.health = as_bits(result["stars"]), result["score"], result["health"]
    if run.stage:
        run.points = pay.pay_first_clear(run)
        run.round.fighters.filter(slot=OWN_SLOT).update(points=run.points)
