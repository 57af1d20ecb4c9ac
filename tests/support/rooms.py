"""Rooms and rounds driven through the same functions that sockets call, with no socket."""

from accounts.models import User
from arena.engine import CURRENT_RULES
from arena.models import Round, player_of
from arena.relay.frames import PROTOCOL
from arena.rooms import actions, presence
from arena.rooms.locking import locked_room
from arena.rounds import hosting, input_log, referee
from harness.head_start import brawl_log

PROCESS = "relay.test"
FORFEIT = input_log.forfeit_byte(CURRENT_RULES)


def act(room, function, *arguments, **options):
    """An account among the arguments stands for its player."""
    arguments = [player_of(each) if isinstance(each, User) else each for each in arguments]
    with locked_room(room.pk) as locked:
        result = function(locked, *arguments, **options)
    room.refresh_from_db()
    return result


def enter(room, user, *, process=PROCESS, protocol=PROTOCOL):
    presence.report_in(process)
    arrival = presence.Arrival(f"{room.pk}-{user.pk}", player_of(user), protocol=protocol)
    return act(room, presence.arrive, arrival, process)


def leave(room, user):
    act(room, presence.depart, f"{room.pk}-{user.pk}")


def room_of(*users, public=False, bots=0):
    room = actions.create_room(users[0], public=public)
    act(room, actions.change_settings, users[0], {"arena": "ring"})
    for user in users:
        enter(room, user)
    for _ in range(bots):
        act(room, actions.add_bot, users[0], 1)
    return room


def end_with_win(room, host, winner, *, fight=True):
    """Launch a round in which everyone else leaves, after a brawl or at once, and leave it for the referee."""
    act(room, actions.launch, host)
    fighters = room.round.fighters
    log, ticks = brawl_log(room.round) if fight and fighters.filter(bot=None).count() > 1 else (b"", 0)
    for loser in fighters.exclude(user=winner):
        log += input_log.forfeit(ticks, loser.slot, room.round.rules)
    end_epoch(room, log, ticks + 3, over=True)
    return room.round


def end_epoch(room, log=b"", ticks=0, **more):
    handover = hosting.Handover(room.round.epoch, log, ticks, **more)
    act(room, lambda locked: hosting.close(locked.round, handover))


def win(room, host, winner, **options):
    round_id = end_with_win(room, host, winner, **options).pk
    referee.judge(round_id)
    return Round.objects.get(pk=round_id)
