"""The site's own downtime never makes anyone a no-show.

A wait for a player counts only while somebody is following the tournament, which proves that the site can be reached.
After a gap, every wait starts again.
"""

from datetime import datetime, timedelta

from django.db.models import Case, F, Value, When

from tournaments.models import Match, Tournament

NOTED_EVERY = timedelta(seconds=2)
GAP = timedelta(seconds=8)
DESERTED_AFTER = timedelta(minutes=30)
# The sweep runs every few seconds, so this long without one means that the whole site was down.
SWEEP_WAS_DOWN = timedelta(minutes=1)


def note(tournament_id: str, now: datetime) -> None:
    """Somebody is here."""
    running = Tournament.objects.filter(pk=tournament_id, status=Tournament.Status.RUNNING)
    running.filter(attended_at__lt=now).update(
        attended_at=now,
        resumed_at=Case(When(attended_at__lt=now - GAP, then=Value(now)), default=F("resumed_at")),
    )


def deadline(tournament: Tournament, match: Match) -> datetime:
    """When an open match stops waiting for its players."""
    return max(match.called_at or tournament.resumed_at, tournament.resumed_at) + tournament.wait


def is_deserted(tournament: Tournament, now: datetime) -> bool:
    return now - max(tournament.attended_at, tournament.resumed_at) > DESERTED_AFTER


def note_sweep(tournament: Tournament, now: datetime) -> None:
    """The caller holds the tournament's lock."""
    if now - tournament.swept_at > SWEEP_WAS_DOWN and now - tournament.attended_at > GAP:
        tournament.resumed_at = now
    tournament.swept_at = now
    tournament.save(update_fields=["resumed_at", "swept_at"])
