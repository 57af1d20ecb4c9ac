"""A page freezes while it loads a round. The real net/ modules must not take that for a slow line."""

import pytest
from django.conf import settings

from arena.quickjs import Interpreter

# The line takes 40 ms. Each second the page pings, and then does not run for that many milliseconds.
PING = """
let now = 0, socket;
const sent = [], answered = [];
globalThis.performance = {now: () => now};
globalThis.WebSocket = class {
    static OPEN = 1;
    readyState = 1;
    send = (frame) => sent.push(frame);
    constructor() { socket = this; }
};
const link = new Link(() => "", {});
link.beat(now);
for (const [second, frozenMs] of values.freezes.entries()) {
    for (; now <= 1000 * second; now += 10) link.beat(now);
    const pong = sent.pop(), sentAt = 1000 * second;
    if (frozenMs) now = sentAt + frozenMs;
    else for (; now < sentAt + 40; now += 10) link.beat(now);
    link.beat(now);
    for (const data of [pong, Uint8Array.of(PROBE, ...Array(36).fill(0)).buffer]) socket.onmessage({data});
    answered.push(sent.splice(0).length === 1);
}
[link.ping, answered]
"""
LEAD = """
const clock = new HostClock(60);
clock.noteArrival(0, 0, values.guess);
clock.noteApplied(0, 6);
clock.tickAt(0)
"""


@pytest.fixture
def page():
    interpreter = Interpreter()
    for name in ("link", "host-clock", "frames"):
        interpreter.import_as("module", settings.STATIC_DIR / f"arena/net/{name}.js")
        interpreter.evaluate("Object.assign(globalThis, module); 0")
    return interpreter


def test_a_probe_that_waited_for_the_page_is_not_answered_and_leaves_the_ping_alone(page):
    assert page.evaluate(PING, freezes=[0, 600, 0, 300]) == [40, [True, False, True, False]]


def test_a_page_that_is_always_freezing_is_still_measured(page):
    assert page.evaluate(PING, freezes=[200] * 5) == [200, [True, False, False, False, True]]


def test_one_short_loop_corrects_a_guess_that_would_skip_whole_wind_ups(page):
    assert page.evaluate(LEAD, guess=700) == pytest.approx(6.5)
