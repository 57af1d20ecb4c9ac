"""Turns the referee's verdict on a run into stars, a score and points, and undoes that for a moderator."""

from typing import Any

from django.conf import settings
from django.dispatch import receiver
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import User
from arena.engine import TICK_RATE, Outcome
from arena.kinds import Kind
from arena.models import Player, Round
from arena.rounds.locking import locked_round
from arena.signals import visitor_signed_in
from solo.daily import board, copies
from solo.gauntlet import pay
from solo.gauntlet.stages import STAGES
from solo.models import Run
from solo.signals import run_judged, run_overturned
from solo.stars import as_bits
from solo.trials import COUNTDOWN_TICKS, OWN_SLOT

UNFINISHED = gettext_noop(
    "The game stopped for more than two seconds, as it does when you switch apps. "
    "A run for the daily board cannot pause, so this one does not count."
)
ABANDONED = gettext_noop("This run was left unfinished for more than an hour, so it does not count.")
FOULED = gettext_noop("This run did not match the referee’s replay, so it earns nothing.")
COPIED = gettext_noop("This run repeats the inputs of an earlier one, so it earns nothing.")
SUSPENDED = gettext_noop("This account is suspended, so the run earns nothing.")


class SoloRun(Kind):
    name = "solo"
    plural = "Solo runs"
    is_listed = False

    def settle(self, round_: Round, outcome: Outcome | None) -> None:
        if (run := _run_of(round_)) is None:
            return
        run.judged_at = timezone.now()
        if outcome is None:
            run.note = _void_note(round_)
            run.save()
            return
        run.seconds = max(0, outcome.ticks - COUNTDOWN_TICKS) / TICK_RATE
        run.note = _objection(run, outcome)
        if not run.note and OWN_SLOT in outcome.winners:
            _reward(run, outcome)
        run.save()
        if run.challenge and run.user_id and run.is_cleared:
            board.choose_best(run.challenge, run.user_id)
            run.refresh_from_db(fields=["is_best"])
        run_judged.send(Run, run=run)

    def way_back(self, round_: Round) -> tuple[str, str] | None:
        run = Run.objects.filter(round=round_).first()
        if run and run.challenge:
            return run.challenge.get_absolute_url(), _("The challenge")
        return (STAGES[run.stage].get_absolute_url(), _("The stage")) if run and run.stage in STAGES else None

    def overturn(self, round_: Round) -> None:
        if (run := _run_of(round_)) is None:
            return
        pay.take_back(run)
        run.stars, run.score, run.points, run.is_best, run.note = 0, 0, 0, False, _void_note(round_)
        run.save()
        if run.challenge and run.user_id:
            board.choose_best(run.challenge, run.user_id)
        run_overturned.send(Run, run=run)


def _void_note(round_: Round) -> str:
    with translation.override(settings.LANGUAGE_CODE):
        return round_.void_notice[:200]


def _run_of(round_: Round) -> Run | None:
    """Locks its account, so that two runs that are judged together cannot both be the first or the best."""
    run = Run.objects.select_for_update(no_key=True).filter(round=round_).first()
    if run:
        run.round = round_
        run.user = User.objects.select_for_update(no_key=True).filter(pk=run.user_id or 0).first()
    return run


@receiver(visitor_signed_in)
def keep_runs(visitor: Player, player: Player, **signal: Any) -> None:
    """The account gets their stars, and the points for each stage that it had not cleared."""
    for round_id in visitor.runs.order_by("round__started_at").values_list("pk", flat=True):
        with locked_round(round_id) as round_:
            Run.objects.filter(pk=round_id).update(user=player.user, visitor=None)
            if (run := _run_of(round_)) and run.is_cleared:
                run.points = pay.pay_first_clear(run)
                run.save(update_fields=["points"])
            round_.fighters.filter(slot=OWN_SLOT).update(
                player=player, nickname="", points=run.points if run else 0
            )


def _objection(run: Run, outcome: Outcome) -> str:
    if run.round.fighters.get(slot=OWN_SLOT).foul:
        return FOULED
    # The referee plays an abandoned round out, and an ally or a hazard might win it.
    if run.round.ended_by is None:
        return UNFINISHED if run.challenge else ABANDONED
    if run.user and not run.user.is_active:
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
