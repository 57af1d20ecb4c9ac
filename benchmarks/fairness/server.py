"""The server's side of a simulated round: the real probes and hold, asked by relay.js over a pipe."""

import json
import subprocess
from array import array
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from arena.relay.input_hold import InputHold

HOST = 0


def _floats() -> "array[float]":
    return array("f")


@dataclass
class Results:
    winners: list[int | None] = field(default_factory=list)
    samples: defaultdict[tuple[str, int], "array[float]"] = field(
        default_factory=lambda: defaultdict(_floats)
    )
    """By what was measured, and slot."""


class Server:
    def __init__(self, rounds: list[dict[str, Any]], *, holds: bool) -> None:
        self.results = Results()
        self._rounds = iter(rounds)
        self._holds = holds

    def next_round(self) -> dict[str, Any] | None:
        # Its module imports models, which needs a site's settings.
        from arena.relay.sockets import RoundTrip

        self._trips: defaultdict[int, RoundTrip] = defaultdict(RoundTrip)
        self._pings: dict[int, float] = {}
        self._hold = InputHold()
        return next(self._rounds, None)

    def probe(self, slot: int, now: float) -> int:
        return self._trips[slot].probe(now)

    def answer(self, slot: int, number: int, now: float) -> None:
        if (ping := self._trips[slot].answer(number, now)) is not None:
            self._pings[slot] = ping

    def hold(self, number: int, bits: int, now: float) -> float:
        others = [ping for slot, ping in self._pings.items() if slot != HOST and self._holds]
        return self._hold.put(number, bits, others, now)

    def finish_round(self, winner: int | None, players: list[dict[str, list[float]]]) -> None:
        self.results.winners.append(winner)
        for slot, measured in enumerate(players):
            for name, samples in measured.items():
                self.results.samples[name, slot].extend(samples)


def play(rounds: list[dict[str, Any]], *, holds: bool = True) -> Results:
    server = Server(rounds, holds=holds)
    command = ["node", str(Path(__file__).with_name("play.js"))]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as node:
        assert node.stdin
        assert node.stdout
        for line in node.stdout:
            method, *values = json.loads(line)
            node.stdin.write(json.dumps(getattr(server, method)(*values)).encode())
            node.stdin.flush()
    if node.returncode:
        raise subprocess.CalledProcessError(node.returncode, command)
    return server.results
