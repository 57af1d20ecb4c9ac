"""Starts the tournaments that are due, repairs what a dead process left undone, and ends those that cannot go on."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext_noop

from arena.models import Room, Round
from arena.sweep import for_each, refresh_if_open
from tournaments import attendance, bracket, leagues, starting
from tournaments.locking import locked_tournament
from tournaments.models import Match, Tournament

LONGEST = timedelta(hours=24)


def sweep() -> None:
    due = Tournament.objects.filter(status=Tournament.Status.OPEN, starts_at__lte=timezone.now())
    for_each(due, starting.start_if_due)
    for_each(leagues.without_a_next_night(), leagues.plan_next_night)
    for_each(leagues.needing_reminders(), leagues.remind)
    for_each(Tournament.objects.filter(status=Tournament.Status.RUNNING), _look_after)
    # A round that is voided while its room is choosing a host leaves that room with no deadline.
    open_rooms = Room.objects.filter(pk__in=Match.objects.filter(status=Match.Status.OPEN).values("room"))
    for_each(open_rooms.filter(due_at=None, round__status__in=Round.SETTLED), refresh_if_open)


def _look_after(tournament_id: str) -> None:
    with locked_tournament(tournament_id) as tournament:
        if tournament.status != Tournament.Status.RUNNING:
            return
        now = timezone.now()
        attendance.note_sweep(tournament, now)
        if attendance.is_deserted(tournament, now):
            bracket.cancel(tournament, gettext_noop("Everyone left before it was over."))
        elif now - tournament.starts_at > LONGEST:
            bracket.cancel(tournament, gettext_noop("It was still not over after a day."))
        elif tournament.matches.filter(status=Match.Status.OPEN, room=None).exists():
            bracket.advance(tournament)  # Their rooms closed while the site was down.
        else:
            return
        tournament.publish()
