"""Rooms and rounds driven through the same functions that sockets call, with no socket."""

from accounts.models import User
from arena.engine import CURRENT_RULES
from arena.models import Player, Round, player_of
from arena.relay.room_state import read_room_state
from arena.rooms import actions, presence
from arena.rooms.locking import locked_room
from arena.rounds import hosting, input_log, referee
from harness.head_start import brawl_log

PROCESS = "relay.test"
FORFEIT = input_log.forfeit_byte(CURRENT_RULES)


def act(room, function, *arguments, **options):
    """An account among the arguments stands for its player."""
    arguments = list(map(_player, arguments))
    with locked_room(room.pk) as locked:
        result = function(locked, *arguments, **options)
    room.refresh_from_db()
    return result


def make_visitor(nickname):
    return Player.objects.create(nickname=nickname)


def message(room):
    """The `room` message, once whatever is due has happened."""
    act(room, lambda locked: None)
    return read_room_state(room).message


def _player(person):
    return player_of(person) if isinstance(person, User) else person


def _connection_id(room, person):
    return f"{room.pk}-{person.pk}" if isinstance(person, User) else f"{room.pk}-visitor-{person.pk}"


def enter(room, user, *, process=PROCESS, watch=False):
    presence.report_in(process)
    arrival = presence.Arrival(_connection_id(room, user), _player(user), watch)
    return act(room, presence.arrive, arrival, process)


def leave(room, user):
    act(room, presence.depart, _connection_id(room, user))


def room_of(*users, public=False, bots=0, **settings):
    room = actions.create_room(users[0], public=public)
    act(room, actions.change_settings, users[0], {"arena": "ring"} | settings)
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
    for loser in fighters.exclude(player=_player(winner)):
        log += input_log.forfeit(ticks, loser.slot, room.round.rules)
    end_epoch(room, log, ticks + 3, over=True)
    return room.round


def end_epoch(room, log=b"", ticks=0, **more):
    handover = hosting.Handover(room.round.epoch, log, ticks, **more)
    act(room, lambda locked: hosting.close(locked.round, handover))


def finish(room, owner, *ranking):
    """Launch and judge a round. The people of `ranking` come first, in that order, and the rest go out before them."""
    act(room, actions.launch, owner)
    slots = dict(room.round.fighters.values_list("player", "slot"))
    ranked = [slots[_player(each).pk] for each in ranking]
    losers = [slot for slot in range(room.round.fighters.count()) if slot not in ranked] + ranked[:0:-1]
    log = b"".join(input_log.forfeit(tick, slot, room.round.rules) for tick, slot in enumerate(losers))
    end_epoch(room, log, len(losers) + 3, over=True)
    referee.judge(room.round_id)
    return message(room)


def win(room, host, winner, **options):
    round_id = end_with_win(room, host, winner, **options).pk
    referee.judge(round_id)
    return Round.objects.get(pk=round_id)
