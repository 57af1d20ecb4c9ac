"""Watchers who wait for a seat, and who makes way for them."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db.models import Max, Min
from django.utils import timezone

from arena.models import Player, Room, Round, Seat
from arena.rooms.seats import SEAT_IS_KEPT, check_may_sit, fill_seat, free_seats
from foundation.errors import Refusal

EXPECTED_FOR = timedelta(minutes=5)


def join(room: Room, player: Player) -> None:
    """Take a seat if one is free, and otherwise the last place in the queue."""
    if room.seats.filter(player=player).exists() or room.queue.filter(player=player).exists():
        return
    check_may_sit(room, player)
    if free_seats(room) > 0:
        fill_seat(room, player=player)
    else:
        room.queue.create(player=player, turn=_last_turn(room) + 1)


def advance(room: Room, present: Collection[int], now: datetime) -> datetime | None:
    """Give out the free seats, and drop whoever has been away too long. Returns when the next would be dropped."""
    places = list(room.queue.select_related("player__user", "borrowed_pet"))
    free, deadlines = free_seats(room) if places else 0, []
    for place in places:
        absent_since = None if place.player_id in present else place.absent_since or now
        if absent_since != place.absent_since:
            place.absent_since, place.kept_until = absent_since, place.kept_until if absent_since else None
            place.save(update_fields=["absent_since", "kept_until"])
        if absent_since:
            if (deadline := max(absent_since + SEAT_IS_KEPT, place.kept_until or absent_since)) <= now:
                place.delete()
            else:
                deadlines.append(deadline)
        elif free > 0:
            try:
                fill_seat(room, player=place.player, borrowing=place.borrowed_pet)
            except Refusal:  # There is no pet for them yet. They keep their turn.
                continue
            place.delete()
            free -= 1
    return min(deadlines, default=None)


def rotate(room: Room, round_: Round) -> None:
    """After a round, free a seat for each person in the queue: beaten bots' first, then the lowest placed."""
    waiting = room.queue.filter(absent_since=None).count()
    if not waiting:
        return
    beaten = list(round_.fighters.filter(won=False, player__isnull=False).order_by("-place", "damage"))
    seats = list(room.seats.all())
    by_player = {seat.player_id: seat for seat in seats}
    winning_bots = set(round_.fighters.filter(won=True).values_list("bot_seat", flat=True))
    bots = [seat for seat in reversed(seats) if seat.bot and seat.pk not in winning_bots]
    people = [by_player[each.player_id] for each in beaten if each.player_id in by_player]
    # Of those who go, the best placed comes back first.
    for seat in reversed((bots + people)[:waiting]):
        _move_to_queue(room, seat, _last_turn(room) + 1)


def fit_seats(room: Room, owner: Player) -> None:
    """After seats were taken away, drop bots, and then move the latest to sit to the front of the queue."""
    too_many = max(0, -free_seats(room))
    seats = sorted(room.seats.exclude(player=owner), key=lambda seat: (not seat.bot, -seat.pk))
    for seat in seats[:too_many]:
        move_to_front(room, seat)


def move_to_front(room: Room, seat: Seat) -> None:
    _move_to_queue(room, seat, _first_turn(room) - 1)


def expect_back(room: Room, player: Player) -> None:
    """Keep the first place in the queue for somebody who is not here yet."""
    check_may_sit(room, player)
    now = timezone.now()
    room.queue.create(
        player=player, turn=_first_turn(room) - 1, absent_since=now, kept_until=now + EXPECTED_FOR
    )


def _move_to_queue(room: Room, seat: Seat, turn: int) -> None:
    if seat.player_id:
        room.queue.create(
            player_id=seat.player_id,
            turn=turn,
            borrowed_pet_id=seat.borrowed_pet_id,
            absent_since=seat.absent_since,
            kept_until=seat.kept_until,
        )
    seat.delete()


def _first_turn(room: Room) -> int:
    return int(room.queue.aggregate(turn=Min("turn", default=0))["turn"])


def _last_turn(room: Room) -> int:
    return int(room.queue.aggregate(turn=Max("turn", default=0))["turn"])
