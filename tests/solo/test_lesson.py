"""The lesson's own modules, played on the real rules."""

import pytest
from django.conf import settings

from arena.engine import CURRENT_RULES, MAX_TICKS, load_rules
from arena.models import Round
from solo.views import lesson

# A pupil does what each step asks, except that it never presses `without`. It looks ten times a second.
PLAY = """
const lesson = new Lesson(rules, values.setup), steps = new Set();
const BUTTONS = {attack: "attack", guard: "guard", dash: "dash", special: "special", finish: "attack"};
for (let look = 0; look < values.ticks / 6 && !lesson.scene.over; look++) {
  const {fighters: [own, coach], shapes} = lesson.scene, {name} = lesson.step;
  const beacon = shapes.find(({kind}) => kind === "beacon");
  const walk = beacon || gapBetween(own, coach) > 1200 ? towards(own, beacon ?? coach) : [];
  const isDue = name === "guard" ? coach.pose !== "free" : look % 2;
  const pressed = values.mashes ? [["attack", "dash", "guard", "special"][look % 4]] : isDue ? [BUTTONS[name]] : [];
  const held = [...(values.without === "move" ? [] : walk), ...pressed].filter((each) => each !== values.without);
  const isIdle = name === values.without && name === "finish";
  lesson.press(isIdle ? 0 : held.reduce((bits, each) => bits | (rules.BUTTONS[each] ?? 0), 0));
  lesson.advance(100);
  steps.add(name);
}
const {over, fighters} = lesson.scene;
({steps: [...steps], over, winners: lesson.outcome.winners, lost: fighters[0].wounds.lost});
"""
STEPS = ["move", "attack", "guard", "dash", "special", "finish"]


def play(*, without="", mashes=False, ticks=MAX_TICKS):
    interpreter = load_rules(CURRENT_RULES, settings.STATIC_DIR)
    interpreter.evaluate("globalThis.matchMedia = () => ({}); 0")
    for name in ("lesson", "steps"):
        interpreter.import_as("module", settings.STATIC_DIR / f"arena/lesson/{name}.js")
        interpreter.evaluate("Object.assign(globalThis, module); 0")
    return interpreter.evaluate(PLAY, setup=lesson.setup(), without=without, mashes=mashes, ticks=ticks)


def test_doing_what_each_step_asks_ends_in_a_win():
    played = play()
    assert (played["steps"], played["over"], played["winners"]) == (STEPS, True, [0])


@pytest.mark.parametrize("step", STEPS[:-1])
def test_a_step_waits_for_its_own_button(step):
    played = play(without=step)
    assert (played["steps"][-1], played["over"]) == (step, False)


def test_mashing_every_other_button_cannot_knock_the_coach_out_early():
    played = play(without="special", mashes=True, ticks=2 * MAX_TICKS)
    assert (played["steps"][-1] != "finish", played["over"]) == (True, False)


def test_a_player_who_stops_playing_neither_falls_nor_runs_out_of_time():
    played = play(without="finish", ticks=3 * MAX_TICKS)
    assert (played["steps"][-1], played["over"]) == ("finish", False)
    assert played["lost"] > 300


def test_the_page_needs_no_account_and_stores_nothing(client, bundled):
    page = client.get("/lesson")
    assert [f'data-step="{step}"' in page.text for step in STEPS] == [True] * len(STEPS)
    assert "socket" not in page.context["fight"]
    assert not Round.objects.exists()


@pytest.mark.parametrize("path", ["/", "/gauntlet", "/docs"])
def test_a_visitor_is_offered_it(client, bundled, path):
    assert 'href="/lesson" data-lesson-offer' in client.get(path).text
