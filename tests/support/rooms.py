"""Rooms and rounds driven through the same functions that sockets call, with no socket."""

from arena import epochs, log, presence, referee, rooms
from arena.models import Round
from arena.upkeep import changing

PROCESS = "relay.test"


def act(room, function, *arguments, **options):
    with changing(room.pk) as locked:
        result = function(locked, *arguments, **options)
    room.refresh_from_db()
    return result


def enter(room, user):
    presence.report_in(PROCESS)
    return act(room, presence.arrive, presence.Arrival(f"{room.pk}-{user.pk}", user), PROCESS)


def leave(room, user):
    act(room, presence.depart, f"{room.pk}-{user.pk}")


def room_of(*users, public=False, bots=0):
    room = rooms.create_room(users[0], public=public)
    for user in users:
        enter(room, user)
    for _ in range(bots):
        act(room, rooms.add_bot, users[0], 1)
    return room


def end_with_win(room, host, winner):
    """Launch a round in which everyone else forfeits at once, and leave it waiting for the referee."""
    act(room, rooms.launch, host)
    losers = room.round.fighters.exclude(user=winner).values_list("seat", flat=True)
    entries = b"".join(log.entry(0, seat, log.FORFEIT) for seat in losers)
    act(
        room,
        lambda locked: epochs.close(locked.round, epochs.Handover(locked.round.epoch, entries, 3, over=True)),
    )
    return room.round


def win(room, host, winner):
    round_id = end_with_win(room, host, winner).pk
    referee.judge(round_id)
    return Round.objects.get(pk=round_id)
