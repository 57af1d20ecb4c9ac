"""The site's own downtime never counts against a player.

A room that the site cut off waits: no seat is lost and no host is chosen. Its round resumes once every fighter is
back. If one is still missing 20 seconds after the first return, the round is void.
"""

from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone
from django.utils.translation import gettext_noop

from arena.models import Connection, Room, Round, Seat, WebProcess
from arena.rooms.seats import SEAT_IS_KEPT
from arena.rounds import hosting

LONGEST_OUTAGE = timedelta(minutes=5)
TOGETHER = timedelta(seconds=2)
NOT_ALL_BACK = gettext_noop("The site was down, and not every fighter came back.")


def note_death_of(process: WebProcess) -> None:
    """Make the rooms wait in which this process held all of the seated players."""
    seated = Connection.objects.filter(
        Exists(Seat.objects.filter(room=OuterRef("room"), player=OuterRef("player")))
    )
    cut_off = seated.filter(process=process.name).values("room")
    # Somebody who connected after its last report may have been cut off too, and come back sooner.
    unharmed = seated.exclude(process=process.name).filter(opened_at__lte=process.seen_at).values("room")
    now = timezone.now()
    rooms = Room.objects.filter(pk__in=cut_off).exclude(pk__in=unharmed)
    rooms.filter(waits_until=None).update(waits_since=now)
    rooms.update(waits_until=now + LONGEST_OUTAGE, outage_is_certain=True, due_at=now)


def review(room: Room, seats: list[Seat], anyone_here: bool, now: datetime) -> None:
    """Begin or end the wait of a locked room. `seats` are its players' seats, with their absences up to date."""
    round_ = room.round if room.round and room.round.status == Round.Status.RUNNING else None
    involved = seats
    if round_:
        fighting = set(round_.fighters.filter(forfeited_at=None).values_list("player", flat=True))
        involved = [seat for seat in seats if seat.player_id in fighting]
        if room.waits_until is None and _dropped_together(involved, now):
            room.waits_since, room.waits_until, room.outage_is_certain = now, now + LONGEST_OUTAGE, False
    if room.waits_since is None or room.waits_until is None:
        return
    if round_:
        round_.resumed_at = now
        round_.save(update_fields=["resumed_at"])
    if anyone_here:
        room.waits_until = min(room.waits_until, now + SEAT_IS_KEPT)
    if not _absent_since(involved, room.waits_since):
        _restart_absences(seats, now)
    elif room.waits_until > now:
        return
    # If somebody was back while seats are kept anyway, the site may never have been down: a loser can close
    # their tab just as the leader reloads. Whoever is still missing then forfeits as usual.
    elif round_ and (room.outage_is_certain or room.waits_until - room.waits_since > 2 * SEAT_IS_KEPT):
        hosting.cut_short(round_, NOT_ALL_BACK)
    room.waits_since = room.waits_until = None


def _dropped_together(seats: list[Seat], now: datetime) -> bool:
    """That is how a failure of the proxy or of the site's network looks to a web process that lives on."""
    return all(seat.absent_since for seat in seats) and len(_absent_since(seats, now)) > 1


def _absent_since(seats: list[Seat], moment: datetime) -> list[Seat]:
    """Not those who had left before it."""
    return [seat for seat in seats if seat.absent_since and seat.absent_since >= moment - TOGETHER]


def _restart_absences(seats: list[Seat], now: datetime) -> None:
    for seat in seats:
        if seat.absent_since:
            seat.absent_since = now
            seat.save(update_fields=["absent_since"])
