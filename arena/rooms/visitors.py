"""Players who have a nickname and no account. Their session remembers which one they are."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from typing import Any

from allauth.account.signals import user_signed_up
from django.contrib import messages
from django.contrib.auth.signals import user_logged_in
from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import ngettext

from accounts.collection.starters import give_starters
from accounts.display_names import keep_nickname
from accounts.models import User
from accounts.signals import sign_in_page_shown
from arena.models import Connection, Fighter, Player, QueuePlace, Room, Seat, player_of
from arena.rooms import settings
from arena.rooms.locking import RoomClosed, locked_room
from arena.rooms.nicknames import distinct_from, people_in, read_nickname
from arena.rooms.seat_pets import take_borrowed_pets_back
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
    """One who has given a nickname, as rooms and tournaments need."""
    visitor = any_visitor_of(session)
    return visitor if visitor and visitor.nickname else None


def any_visitor_of(session: SessionBase) -> Player | None:
    player_id = session.get(SESSION_KEY)
    return Player.objects.filter(pk=player_id, user=None).first() if player_id else None


def become_visitor(session: SessionBase, network: str) -> Player:
    """For playing alone, which needs no nickname."""
    if (visitor := any_visitor_of(session)) is None:
        NICKNAMES.spend(network)
        visitor = Player.objects.create()
        session[SESSION_KEY] = visitor.pk
    return visitor


def remember_until(visitors: QuerySet[Player], until: datetime) -> None:
    visitors.filter(user=None).exclude(kept_until__gt=until).update(kept_until=until)


@contextmanager
def taking_nickname(
    session: SessionBase, typed: str, among: QuerySet[Player], network: str
) -> Iterator[Player]:
    """Make the session a visitor's, or rename the visitor that it has. If the block raises, nothing is stored.

    Nobody `among`, and nobody in a room that they are in already, will have that name.
    """
    nickname = read_nickname(typed)
    NICKNAMES.spend(network)
    with transaction.atomic():
        player = any_visitor_of(session) or Player()
        around = people_in(_rooms_of(player)) if player.pk else Player.objects.none()
        player.nickname = distinct_from(
            Player.objects.filter(Q(pk__in=among) | Q(pk__in=around)), player, nickname
        )
        player.save()
        yield player
    session[SESSION_KEY] = player.pk


@receiver(sign_in_page_shown)
def keep_places(request: HttpRequest, **signal: Any) -> None:
    """A visitor who is filling in a form to sign in or up keeps their seats and their turns meanwhile."""
    if (visitor := visitor_of(request.session)) is None:
        return
    kept = 0
    for room_id in _rooms_of(visitor):
        with suppress(RoomClosed), locked_room(room_id) as room:
            for places in (room.seats, room.queue):
                kept += places.filter(player=visitor).update(kept_until=timezone.now() + SIGNING_UP_TAKES)
    if kept:
        minutes = SIGNING_UP_TAKES.seconds // 60
        news = ngettext(
            "Your place in the room is kept for %(count)s minute.",
            "Your place in the room is kept for %(count)s minutes.",
            minutes,
        )
        messages.info(request, news % {"count": minutes})


@receiver(user_signed_up)
def note_sign_up(request: HttpRequest, user: User, **signal: Any) -> None:
    Player.objects.filter(pk=request.session.get(SESSION_KEY, 0), user=None).update(signed_up_as=user)


@receiver(user_logged_in)
def bring_visitors_along(request: Any, user: User, **signal: Any) -> None:
    """Somebody who signs in keeps what they had as a visitor: their seats, turns and scores, and any removal."""
    this_one = request.session.pop(SESSION_KEY, 0) if request else 0
    for visitor in Player.objects.filter(Q(pk=this_one) | Q(signed_up_as=user), user=None):
        if visitor.signed_up_as_id == user.pk:
            keep_nickname(user, visitor.nickname)
        player = player_of(user)
        give_starters(user)  # A room may want them to fight with one.
        visitor_signed_in.send(Player, visitor=visitor, player=player)
        for room_id in _rooms_of(visitor, Room.removed.through, Room.benched.through, Room.admitted.through):
            with suppress(RoomClosed), locked_room(room_id) as room:
                _take_place_of(visitor, player, room)
        Player.objects.filter(pk=visitor.pk).update(signed_up_as=None)


def _rooms_of(player: Player, *more: Any) -> list[int]:
    tables: tuple[Any, ...] = (Seat, QueuePlace, Connection, *more)
    return sorted(
        {pk for rows in tables for pk in rows.objects.filter(player=player).values_list("room", flat=True)}
    )


def _take_place_of(visitor: Player, player: Player, room: Room) -> None:
    room.connections.filter(player=visitor).delete()
    if room.admitted.filter(pk=visitor.pk).exists():
        room.admitted.add(player)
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
    if settings.values(room)["pets"] == "owned":
        take_borrowed_pets_back(room, player=player)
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
