"""Players who have a nickname and no account. Their session remembers which one they are."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.contrib.auth.signals import user_logged_in
from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import User
from arena.models import Connection, Fighter, Player, QueuePlace, Room, Seat, player_of
from arena.rooms.locking import RoomClosed, locked_room
from arena.rooms.nicknames import distinct_from, read_nickname
from arena.rooms.seats import vacate
from arena.signals import visitor_signed_in
from foundation.ratelimit import RateLimit

SESSION_KEY = "visitor"
# By address. Each of a class of 40 can give a nickname, and change it four times.
NICKNAMES = RateLimit("nicknames", allowed=200, seconds=600)
# Long enough to fill in the form and wait for the mail.
SIGNING_UP_TAKES = timedelta(minutes=10)
REMEMBERED_FOR = timedelta(days=7)


def visitor_of(session: SessionBase) -> Player | None:
    player_id = session.get(SESSION_KEY)
    return Player.objects.filter(pk=player_id, user=None).first() if player_id else None


def people_in(room: Room) -> QuerySet[Player]:
    return Player.objects.filter(
        Q(pk__in=room.connections.values("player")) | Q(pk__in=room.seats.values("player"))
    )


def take_nickname(session: SessionBase, typed: str, among: QuerySet[Player], network: str) -> Player:
    """Make the session a visitor's, or rename the visitor that it has. Nobody `among` will have that name."""
    nickname = read_nickname(typed)
    NICKNAMES.spend(network)
    player = visitor_of(session) or Player()
    others = among.exclude(pk=player.pk or 0)
    player.nickname = distinct_from(list(others.values_list("nickname", flat=True)), nickname)
    player.save()
    session[SESSION_KEY] = player.pk
    return player


def keep_seat_for_sign_up(room_id: int, player: Player) -> None:
    with suppress(RoomClosed), locked_room(room_id) as room:
        room.seats.filter(player=player).update(kept_until=timezone.now() + SIGNING_UP_TAKES)


@receiver(user_logged_in)
def bring_visitor_along(request: Any, user: User, **signal: Any) -> None:
    """Somebody who signs in keeps what they had as a visitor: their seats, turns and scores, and any removal."""
    if request is None or (visitor := visitor_of(request.session)) is None:
        return
    del request.session[SESSION_KEY]
    player = player_of(user)
    visitor_signed_in.send(Player, visitor=visitor, player=player)
    sources = (Seat, QueuePlace, Connection, Room.removed.through, Room.benched.through)
    room_ids = {
        pk for rows in sources for pk in rows.objects.filter(player=visitor).values_list("room", flat=True)
    }
    for room_id in sorted(room_ids):
        with suppress(RoomClosed), locked_room(room_id) as room:
            _take_place_of(visitor, player, room)


def _take_place_of(visitor: Player, player: Player, room: Room) -> None:
    room.connections.filter(player=visitor).delete()
    for barred in (room.removed, room.benched):
        if barred.filter(pk=visitor.pk).exists() and not _has_a_place(room, player):
            barred.add(player)
    if _has_a_place(room, player) or room.removed.filter(pk=player.pk).exists():
        room.queue.filter(player=visitor).delete()
        for seat in room.seats.filter(player=visitor):
            vacate(room, seat, timezone.now())
        return
    room.seats.filter(player=visitor).update(player=player)
    room.queue.filter(player=visitor).update(player=player)
    # These keep their nickname and have no `user`, so they pay the account nothing.
    fought_in = Fighter.objects.filter(round__room=room, player=player).values("round")
    Fighter.objects.filter(round__room=room, player=visitor).exclude(round__in=fought_in).update(
        player=player
    )
    if room.owner_id == visitor.pk:
        room.owner = player


def _has_a_place(room: Room, player: Player) -> bool:
    return room.seats.filter(player=player).exists() or room.queue.filter(player=player).exists()


@transaction.atomic
def clear_old_visitors() -> None:
    """Their rounds keep their nickname. One who comes back is asked for a nickname again."""
    old = Player.objects.filter(user=None, created_at__lt=timezone.now() - REMEMBERED_FOR)
    old = old.exclude(kept_until__gt=timezone.now())
    for rows in (Seat.objects, QueuePlace.objects, Connection.objects):
        old = old.exclude(Exists(rows.filter(player=OuterRef("pk"))))
    old.delete()
