"""Skips most of a fight, so that a test plays only its last blows in real time."""

from django.conf import settings

from arena.engine import load_rules
from arena.models import Room
from arena.rooms.locking import locked_room
from arena.rounds import hosting, input_log

PRELUDE = """
const {setup, winner, loser, health} = values, state = rules.createState(setup), held = [], log = [];
const {up, down, left, right, attack} = rules.BUTTONS, pets = () => rules.scene(state).fighters;
const hold = (slot, bits) => { if (held[slot] !== bits) log.push([state.tick, slot, (held[slot] = bits)]); };
const chase = (own, foe) => {
  const [x, y] = [foe.x - own.x, foe.y - own.y];
  return (y < -500) * up | (y > 500) * down | (x < -500) * left | (x > 500) * right | attack;
};
const run = () => { for (let n = 0; n < 6; n++) rules.step(state, held); };
"""
# The winner stops once the loser has `health` or less. The loser only keeps to the middle of the zone, but
# lands the first blow and the last, and another whenever it is about to fade.
BEAT_UP = """
const strike = (slot, foe) => {
  const dealt = () => rules.outcome(state).fighters[slot].damage;
  for (const before = dealt(); dealt() === before && !state.over; run()) {
    const now = pets();
    hold(slot, chase(now[slot], now[foe]));
    hold(foe, chase(now[foe], {x: 0, y: 0}) & ~attack);
  }
};
strike(loser, winner);
while (pets()[loser].health > health && !state.over) {
  if (pets()[loser].fading && pets()[loser].health > 15) strike(loser, winner);
  strike(winner, loser);
}
if (health) strike(loser, winner);
hold(winner, 0);
hold(loser, 0);
({log, ticks: state.tick + 1});
"""
# Each person attacks the next of another team, until all of them have dealt or taken a blow.
BRAWL = """
const people = [...setup.fighters.keys()].filter((slot) => !setup.fighters[slot].bot);
const areRivals = (one, other) => setup.fighters[one].team !== (setup.fighters[other].team ?? null);
const foeOf = (slot, at) => [...people.slice(at + 1), ...people.slice(0, at)].find((other) => areRivals(slot, other));
const isUntouched = (slot) => !rules.outcome(state).fighters[slot].damage && !pets()[slot].wounds.lost;
while (!state.over && people.some(isUntouched)) {
  const now = pets();
  people.forEach((slot, at) => hold(slot, chase(now[slot], now[foeOf(slot, at) ?? slot])));
  run();
}
({log, ticks: state.tick});
"""
NEARLY_OUT = 32
COUNTDOWN = 180


def fight_log(round_, winner, loser, health=NEARLY_OUT):
    """A log in which both slots fight, and how many ticks it covers."""
    return _play(BEAT_UP, round_, winner=winner, loser=loser, health=health)


def brawl_log(round_):
    """The same for a log in which every person fights a little."""
    return _play(BRAWL, round_)


def _play(script, round_, **values):
    rules = load_rules(round_.rules, settings.STATIC_DIR, adapted=True)
    played = rules.evaluate(PRELUDE + script, setup=round_.setup, **values)
    return b"".join(input_log.entry(*each) for each in played["log"]), played["ticks"]


def replace_log(code, winner=None, loser=None):
    """Run it in the site's shell. The round goes on under a new epoch, which is returned.

    It goes on from a log in which the winner has nearly won, or with no winner from the end of the countdown.
    """
    with locked_room(Room.objects.get(code=code).pk) as room:
        round_ = room.round
        round_.setup |= {"map": "ring"} if "map" in round_.setup else {}  # no hazard may end it early
        round_.log, round_.ticks = (b"", COUNTDOWN) if winner is None else fight_log(round_, winner, loser)
        round_.host_process, round_.host_connection, round_.host_slot = "", "", None
        round_.unapplied, round_.samples = [], b""
        round_.batches.all().delete()
        round_.save()
    return round_.epoch


def finish_from_log(code):
    """Run it in the site's shell. The round goes to the referee, as if nobody pressed another key."""
    with locked_room(Room.objects.get(code=code).pk) as room:
        if room.round.status == "running":
            room.round.host_process, room.round.host_connection, room.round.host_slot = "", "", None
            hosting.finish_from_log(room.round)
