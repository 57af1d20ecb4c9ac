"""Which sockets are in which room, and which web processes are still alive to hold them."""

import logging
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.db.models.functions import Now
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from arena.models import Connection, Player, Room, Round, WebProcess
from arena.rooms import outages, queue, settings
from arena.rooms.nicknames import distinct_from, people_in
from foundation.errors import Refusal

logger = logging.getLogger(__name__)

REMOVED = gettext_lazy("The owner removed you from this room. You can come in again if they let you back.")
REPLACED = gettext_lazy("You opened this room in another tab, which now has your seat.")


class Replaced(Refusal):
    def __init__(self) -> None:
        super().__init__(str(REPLACED), status=409)


@dataclass(frozen=True)
class Arrival:
    connection_id: str
    player: Player | None
    watch: bool = False
    tab: str = ""
    resume: bool = False
    """The page is reconnecting by itself, so it yields to a tab that the person has opened since."""
    is_controller: bool = False
    is_tv: bool = False
    """It watches without a name, so it leaves the seat of whoever is signed in on it to their phone."""


def require_open_door(room: Room, player: Player | None) -> None:
    if settings.values(room)["door"] == "locked" and not (
        player and (player.pk == room.owner_id or room.admitted.filter(pk=player.pk).exists())
    ):
        raise Refusal(_("This room is locked. Ask its owner to open the door."), status=403)


def arrive(room: Room, arrival: Arrival, process: str) -> str:
    """Let a socket in, in place of any other of that player's. Returns why they got no seat, if they wanted one."""
    player = arrival.player
    require_open_door(room, player)
    if player and room.removed.filter(pk=player.pk).exists():
        raise Refusal(str(REMOVED), status=403)
    no_seat, player = "", None if arrival.is_tv else player
    if player:
        earlier = room.connections.filter(player=player)
        if arrival.resume and earlier.exclude(tab=arrival.tab).exists():
            raise Replaced
        earlier.delete()
        if player.is_visitor:  # They may have chosen their nickname in another room.
            player.nickname = distinct_from(people_in([room.pk]), player, player.nickname)
            player.save(update_fields=["nickname"])
        try:
            if room.kind.has_open_seats and not arrival.watch:
                queue.join(room, player)
        except Refusal as refusal:
            no_seat = str(refusal)
    seated = list(room.seats.exclude(player=None).values_list("player", flat=True))
    is_watching = not (player and player.pk in seated)
    most = room.kind.most_watchers
    if is_watching and room.connections.exclude(player__in=seated).count() >= most:
        raise Refusal(_("This room already has %(most)s people watching.") % {"most": most}, status=409)
    room.connections.create(
        id=arrival.connection_id,
        player=player,
        tab=arrival.tab,
        process=process,
        is_controller=arrival.is_controller,
    )
    return no_seat


def use_as_controller(room: Room, player: Player, is_on: int) -> None:
    room.connections.filter(player=player).update(is_controller=bool(is_on))


def depart(room: Room, connection_id: str) -> None:
    room.connections.filter(pk=connection_id).delete()


def report_in(process: str) -> None:
    # The database's clock, because the processes may be on machines whose clocks differ.
    if not WebProcess.objects.filter(name=process).update(seen_at=Now()):
        WebProcess.objects.bulk_create([WebProcess(name=process, seen_at=Now())], ignore_conflicts=True)


def forget_silent_processes(silence: timedelta) -> None:
    """Forget the processes that have not reported in for this long, and have their rooms refreshed."""
    silent = WebProcess.objects.filter(seen_at__lt=Now() - silence)
    for process in silent.all():
        name = process.name
        with transaction.atomic():
            if not silent.filter(name=name).delete()[0]:
                continue
            outages.note_death_of(process)
            held = Connection.objects.filter(process=name).values("room")
            kept = Round.objects.filter(status=Round.Status.RUNNING, host_process=name)
            if count := Room.objects.filter(Q(pk__in=held) | Q(round__in=kept)).update(due_at=timezone.now()):
                logger.warning("Web process %s went silent with %s rooms", name, count)
