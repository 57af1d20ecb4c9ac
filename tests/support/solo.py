"""Playing runs without a socket."""

from django.conf import settings
from django.utils import timezone

from arena.engine import CURRENT_RULES, load_rules
from arena.rounds import input_log, referee
from arena.rounds.hosting import Handover
from solo import runs
from solo.daily.drawing import draw
from solo.models import Challenge, Run

# It stands for `idle` ticks, weaves for a moment if asked to, and then chases its foe with attack held.
CHASE = """
const {setup, idle, weaves} = values, state = rules.createState(setup), held = [0], log = [];
const {up, down, left, right, attack} = rules.BUTTONS;
for (let look = 0; !state.over; look++) {
  const [own, foe] = state.fighters, [x, y] = [foe.x - own.x, foe.y - own.y];
  const fought = state.tick - rules.COUNTDOWN_TICKS - idle;
  let bits = (y < -500) * up | (y > 500) * down | (x < -500) * left | (x > 500) * right | attack;
  if (fought < 0) bits = 0;
  else if (weaves && fought < 60) bits = look % 2 ? up : down | right;
  if (bits !== held[0]) log.push([state.tick, 0, (held[0] = bits)]);
  for (let n = 0; n < 5; n++) rules.step(state, held);
}
({log, ticks: state.tick});
"""
EASY_CAST = [{"pet": "ping", "behaviour": "dummy", "health": 1}]


def easy_challenge():
    """Today's, against a dummy that one blow knocks out."""
    day = timezone.localdate()
    design = draw(day) | {"arena": "ring", "twists": ["famine"], "cast": EASY_CAST}
    return Challenge.objects.update_or_create(day=day, defaults={"rules": CURRENT_RULES, "design": design})[0]


def start_easy_stage(user, slug="opening-bell"):
    run = runs.start_stage(user, slug)
    run.round.setup["fighters"][1]["role"] = {"behaviour": "dummy", "health": 1}
    run.round.save()
    return run


def start_daily(user):
    return runs.start_daily(user, timezone.localdate().isoformat())


def chase(run, *, idle=0, weaves=False):
    """The log of a win, and its length in ticks."""
    played = load_rules(run.round.rules, settings.STATIC_DIR).evaluate(
        CHASE, setup=run.round.setup, idle=idle, weaves=weaves
    )
    return b"".join(input_log.entry(*each) for each in played["log"]), played["ticks"]


def hand_in(run, log, ticks, *, over=True, **more):
    runs.end(run.pk, Handover(1, log, ticks, over=over, **more))
    referee.judge(run.pk)
    return Run.objects.get(pk=run.pk)


def win(run, **style):
    return hand_in(run, *chase(run, **style))


def mark_cleared(user, *slugs):
    """Skips the fights, for tests of what comes after them."""
    for slug in slugs:
        Run.objects.filter(pk=runs.start_stage(user, slug).pk).update(stars=1)
