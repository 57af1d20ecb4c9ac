"""Hiding a tournament, an entrant's name or a brain, and closing the reports on them."""

from django.db import transaction

from accounts.models import User
from arena.models import Fighter, Player
from brains.entering import unseat
from brains.models import Brain
from foundation.errors import Refusal
from moderation import audit, tasks
from moderation.models import AuditEntry
from tournaments import bracket
from tournaments.locking import changing_matches, locked_tournament
from tournaments.models import Entry, NameReport, Tournament
from tournaments.models.tournaments import HIDDEN_NAME, STOPPED_BY_A_MODERATOR


@transaction.atomic
def hide(shown: Tournament, moderator: User, *, reason: str) -> None:
    """One that is not over is cancelled too, because its players could no longer find their matches."""
    reason = audit.checked_reason(reason, required=True)
    with changing_matches(shown.pk) as tournament:
        if tournament.is_hidden:
            raise Refusal(f"{tournament} is already hidden.", status=409)  # English
        tournament.is_hidden = True
        if not tournament.is_over:
            bracket.cancel(tournament, STOPPED_BY_A_MODERATOR)
        tournament.reports.open().filter(entry=None).update(status=NameReport.Status.UPHELD)
    entry = audit.record(AuditEntry.Action.TOURNAMENT_HIDDEN, moderator, tournament, reason)
    tasks.queue_on_commit(tasks.email_decision, entry.pk)


@transaction.atomic
def show_again(hidden: Tournament, moderator: User, *, reason: str = "") -> None:
    reason = audit.checked_reason(reason)
    if not Tournament.objects.filter(pk=hidden.pk, is_hidden=True).update(is_hidden=False):
        raise Refusal(f"{hidden} is not hidden.", status=409)  # English
    audit.record(AuditEntry.Action.TOURNAMENT_SHOWN, moderator, hidden, reason)


def take_brain_down(brain: Brain, moderator: User, *, reason: str) -> None:
    reason = audit.checked_reason(reason, required=True)
    with transaction.atomic():
        if (
            not Brain.objects.filter(pk=brain.pk, is_taken_down=False)
            .exclude(owner=None)
            .update(is_taken_down=True)
        ):
            raise Refusal(f"{brain} is a house brain, or is already down.", status=409)  # English
        entry = audit.record(AuditEntry.Action.BRAIN_TAKEN_DOWN, moderator, brain, reason)
        tasks.queue_on_commit(tasks.email_decision, entry.pk)
    unseat(brain)


@transaction.atomic
def restore_brain(brain: Brain, moderator: User, *, reason: str = "") -> None:
    reason = audit.checked_reason(reason)
    if not Brain.objects.filter(pk=brain.pk, is_taken_down=True).update(is_taken_down=False):
        raise Refusal(f"{brain} is not down.", status=409)  # English
    audit.record(AuditEntry.Action.BRAIN_RESTORED, moderator, brain, reason)


def uphold(report: NameReport, moderator: User, *, reason: str) -> None:
    _require_open(report)
    if report.entry is None:
        hide(report.tournament, moderator, reason=reason)
    else:
        _hide_name(report, report.entry, moderator, audit.checked_reason(reason, required=True))


@transaction.atomic
def dismiss(report: NameReport, moderator: User, *, reason: str = "") -> None:
    _require_open(report)
    reason = audit.checked_reason(reason)
    NameReport.objects.filter(pk=report.pk).update(status=NameReport.Status.DISMISSED)
    audit.record(AuditEntry.Action.REPORT_DISMISSED, moderator, report.tournament, reason, name=report.name)


@transaction.atomic
def _hide_name(report: NameReport, entry: Entry, moderator: User, reason: str) -> None:
    """A visitor's nickname also leaves their rooms and replays. An account is suspended from its own page."""
    # Fighters before the tournament, which is the order of the referee's locks.
    if entry.nickname and entry.player_id:
        Player.objects.filter(pk=entry.player_id, nickname=entry.nickname).update(nickname=HIDDEN_NAME)
        Fighter.objects.filter(player=entry.player_id, nickname=entry.nickname).update(nickname=HIDDEN_NAME)
    with locked_tournament(entry.tournament_id) as tournament:
        tournament.entries.filter(pk=entry.pk).update(name_is_hidden=True)
        tournament.reports.open().filter(entry=entry).update(status=NameReport.Status.UPHELD)
        tournament.publish()
    audit.record(AuditEntry.Action.NAME_HIDDEN, moderator, tournament, reason, name=report.name)


def _require_open(report: NameReport) -> None:
    if report.status != NameReport.Status.OPEN:
        raise Refusal(f"{report} is already closed.", status=409)  # English
