"""Skips most of a fight, so that a test plays only its last blows in real time."""

from django.conf import settings

from arena import engine
from arena.models import Room
from arena.rooms.locking import locked_room
from arena.rounds import input_log

PRELUDE = """
const {setup, winner, loser, health} = dukpy, state = rules.createState(setup), held = [], log = [];
const hold = (slot, bits) => { if (held[slot] !== bits) log.push([state.tick, slot, (held[slot] = bits)]); };
const chase = (own, foe) => {
  const [across, down] = [foe.x - own.x, foe.y - own.y];
  const way = (down < -500) * rules.UP | (down > 500) * rules.DOWN;
  return way | (across < -500) * rules.LEFT | (across > 500) * rules.RIGHT | rules.ATTACK;
};
"""
# The loser lands one blow and then stands still. The winner stops once the loser has `health` or less.
BEAT_UP = """
const [one, other] = [state.fighters[winner], state.fighters[loser]];
while (other.health > health) {
  if (state.tick % 6 === 0) {
    hold(loser, other.damage ? 0 : chase(other, one));
    hold(winner, other.damage ? chase(one, other) : 0);
  }
  rules.step(state, held);
}
hold(winner, 0);
rules.step(state, held);
({log, ticks: state.tick});
"""
# Each person attacks the next, until all of them have dealt or taken a blow.
BRAWL = """
const people = state.fighters.filter((fighter) => !fighter.bot);
while (people.some((each) => !each.damage && !each.lost)) {
  if (state.tick % 6 === 0) people.forEach((own, at) => hold(own.seat, chase(own, people[(at + 1) % people.length])));
  rules.step(state, held);
}
({log, ticks: state.tick});
"""
NEARLY_OUT = 25


def fight_log(round_, winner, loser, health=NEARLY_OUT):
    """A log in which both slots fight, and how many ticks it covers."""
    return _play(BEAT_UP, round_, winner=winner, loser=loser, health=health)


def brawl_log(round_):
    """The same for a log in which every person fights a little."""
    return _play(BRAWL, round_)


def _play(script, round_, **values):
    rules = engine.load_rules(round_.rules, settings.STATIC_DIR)
    played = rules.evaljs(PRELUDE + script, setup=round_.setup, **values)
    return b"".join(input_log.entry(*each) for each in played["log"]), played["ticks"]


def replace_log(code, winner, loser):
    """Run it in the site's shell. The round goes on from that log under a new epoch, which is returned."""
    with locked_room(Room.objects.get(code=code).pk) as room:
        round_ = room.round
        round_.log, round_.ticks = fight_log(round_, winner, loser)
        round_.host_process, round_.host_connection, round_.host_slot = "", "", None
        round_.unapplied, round_.samples = [], b""
        round_.batches.all().delete()
        round_.save()
    return round_.epoch
