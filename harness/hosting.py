"""A host for tests: it runs the real rules in real time, and can be told to misbehave."""

import threading
import time
from collections import defaultdict, deque
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from websockets.exceptions import ConnectionClosed

from arena import engine

UP, DOWN, LEFT, RIGHT, ATTACK, DASH, GUARD = (1 << bit for bit in range(7))

START = """
var state = rules.replay(values.setup, values.log, values.tick);
var held = new Uint8Array(state.fighters.length);
for (const [, slot, bits] of values.log) held[slot] = bits;
null
"""
ADVANCE = """
while (state.tick < values.until && !state.over) {
  for (const [tick, slot, , bits] of values.applied) if (tick === state.tick) held[slot] = bits;
  rules.step(state, held);
}
[state, Array.from(rules.encodeSnapshot(state))]
"""


class Hosting(threading.Thread):
    """Hosts every epoch that `player` is given. Subclasses bend one of the hooks.

    Loading the rules holds up every thread, so a crowd of hosts each bring their own, from `load_current_rules`.
    """

    def __init__(self, player, rules=None):
        super().__init__(daemon=True)
        self.player, self.rules = player, rules
        self.state = None
        self.sent = 0
        player.own_inputs = deque()
        self.stopped = threading.Event()
        self.start()

    def setup(self):
        return self.player.round["setup"]

    def accept(self, slot, number, bits):
        """What to queue for an input that arrived."""
        return [(number, bits)]

    def publish(self, tick, applied, over):
        self.player.report(tick, applied, over=over, epoch=self.order["epoch"], state=self.packed)

    def stop(self):
        self.stopped.set()
        self.join()

    def run(self):
        self.order = None
        with suppress(ConnectionClosed):
            while not self.stopped.wait(0.05):
                if self.player.order is not self.order:
                    self._begin(self.player.order)
                round_ = self.player.round
                if self.order and round_["epoch"] == self.order["epoch"] and round_["status"] == "running":
                    self._advance()

    def _begin(self, order):
        self.order, self.tick, self.read = order, order["tick"], 0
        self.player.own_inputs.clear()
        self.queues = defaultdict(deque, {self.player.slot: self.player.own_inputs})
        self.rules = self.rules or engine.load_rules(self.player.round["rules"], Path(settings.STATIC_DIR))
        self.rules.evaluate(START, setup=self.setup(), log=order["log"], tick=order["tick"])

    def _advance(self):
        until = self.order["tick"] + int((time.monotonic() - self.order["at"]) * engine.TICK_RATE)
        arrived = self.player.inputs[self.read :]
        self.read += len(arrived)
        for epoch, number, bits, slot in arrived:
            if epoch == self.order["epoch"]:
                self.queues[slot].extend(self.accept(slot, number, bits))
        applied = [
            (tick, slot, *queue.popleft())
            for tick in range(self.tick, until)
            for slot, queue in self.queues.items()
            if queue
        ]
        self.state, packed = self.rules.evaluate(ADVANCE, until=until, applied=applied)
        self.packed = bytes(packed)
        self.tick = until
        self.sent += 1
        self.publish(until, applied, self.state["over"])


def load_current_rules():
    return engine.load_rules(engine.CURRENT_RULES, Path(settings.STATIC_DIR))


def steer(own, foe):
    """The input that walks one fighter to another."""
    across, down = foe["x"] - own["x"], foe["y"] - own["y"]
    return (UP * (down < -500)) | (DOWN * (down > 500)) | (LEFT * (across < -500)) | (RIGHT * (across > 500))


def applies_own_inputs(host):
    return host.order and host.order["alone"]


def beat_up(player, foe_slot, read_state, until):
    """Chase and hit a fighter, by real inputs, until `until()`."""
    deadline = time.monotonic() + 150
    while not until():
        assert time.monotonic() < deadline, "the fight did not end"
        if (state := read_state()) and player.round["status"] == "running":
            bits = steer(state["fighters"][player.slot], state["fighters"][foe_slot]) | ATTACK * (
                player.number % 2
            )
            if player.round["hostSlot"] == player.slot and applies_own_inputs(player):
                player.number += 1
                player.own_inputs.append((0, bits))
            else:
                player.press(bits)
        time.sleep(0.1)
