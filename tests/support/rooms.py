"""Rooms and rounds driven through the same functions that sockets call, with no socket."""

from accounts.models import User
from arena.models import Round, player_of
from arena.rooms import actions, presence
from arena.rooms.locking import locked_room
from arena.rounds import hosting, input_log, referee

PROCESS = "relay.test"


def act(room, function, *arguments, **options):
    """An account among the arguments stands for its player."""
    arguments = [player_of(each) if isinstance(each, User) else each for each in arguments]
    with locked_room(room.pk) as locked:
        result = function(locked, *arguments, **options)
    room.refresh_from_db()
    return result


def enter(room, user):
    presence.report_in(PROCESS)
    return act(room, presence.arrive, presence.Arrival(f"{room.pk}-{user.pk}", player_of(user)), PROCESS)


def leave(room, user):
    act(room, presence.depart, f"{room.pk}-{user.pk}")


def room_of(*users, public=False, bots=0):
    room = actions.create_room(users[0], public=public)
    for user in users:
        enter(room, user)
    for _ in range(bots):
        act(room, actions.add_bot, users[0], 1)
    return room


def end_with_win(room, host, winner):
    """Launch a round in which everyone else forfeits at once, and leave it waiting for the referee."""
    act(room, actions.launch, host)
    losers = room.round.fighters.exclude(user=winner).values_list("slot", flat=True)
    entries = b"".join(input_log.entry(0, slot, input_log.FORFEIT) for slot in losers)
    act(
        room,
        lambda locked: hosting.close(
            locked.round, hosting.Handover(locked.round.epoch, entries, 3, over=True)
        ),
    )
    return room.round


def win(room, host, winner):
    round_id = end_with_win(room, host, winner).pk
    referee.judge(round_id)
    return Round.objects.get(pk=round_id)
