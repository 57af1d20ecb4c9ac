"""The site's own downtime never counts against a player.

A room that the site cut off waits: no seat is lost and no host is chosen. Its round resumes once every fighter is
back. If one is still missing 20 seconds after the first return, the round is void.
"""

from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone

from arena.models import Connection, Room, Round, Seat, WebProcess
from arena.rooms.seats import SEAT_IS_KEPT
from arena.rounds import hosting

LONGEST_OUTAGE = timedelta(minutes=5)
TOGETHER = timedelta(seconds=2)
NOT_ALL_BACK = "The site was down, and not every fighter came back."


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
    rooms.update(waits_until=now + LONGEST_OUTAGE, due_at=now)


def review(room: Room, seats: list[Seat], anyone_here: bool, now: datetime) -> None:
    """Begin or end the wait of a locked room. `seats` are its players' seats, with their absences up to date."""
    round_ = room.round if room.round and room.round.status == Round.Status.RUNNING else None
    awaited = seats
    if round_:
        fighting = set(round_.fighters.filter(forfeited_at=None).values_list("player", flat=True))
        awaited = [seat for seat in seats if seat.player_id in fighting]
        if room.waits_until is None and _dropped_together(awaited, now):
            room.waits_until = now + LONGEST_OUTAGE
    if room.waits_until is None:
        return
    if round_:
        round_.resumed_at = now
        round_.save(update_fields=["resumed_at"])
    if anyone_here:
        room.waits_until = min(room.waits_until, now + SEAT_IS_KEPT)
    if not any(seat.absent_since for seat in awaited):
        room.waits_until = None
        _restart_absences(seats, now)
    elif room.waits_until <= now:
        room.waits_until = None
        if round_:
            hosting.cut_short(round_, NOT_ALL_BACK)


def _dropped_together(seats: list[Seat], now: datetime) -> bool:
    """That is how a failure of the proxy or of the site's network looks to a web process that lives on."""
    return len(seats) > 1 and all(seat.absent_since and now - seat.absent_since <= TOGETHER for seat in seats)


def _restart_absences(seats: list[Seat], now: datetime) -> None:
    for seat in seats:
        if seat.absent_since:
            seat.absent_since = now
            seat.save(update_fields=["absent_since"])
