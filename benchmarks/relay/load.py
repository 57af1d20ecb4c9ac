"""Rooms of eight who play by the protocol, all driven from one loop."""

import heapq
import json
import random
import selectors
import struct
import time
from array import array
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from arena.engine import MAX_TICKS, TICK_RATE
from arena.relay import frames
from benchmarks.relay.client import BINARY, TEXT, Client

SNAPSHOTS_A_SECOND = 20
INPUTS_A_SECOND = 8
# As long as the real state of eight fighters. It carries the time of sending instead.
STATE = struct.Struct("<d321x")


@dataclass
class Tally:
    """Counts what was sent between `start` and `end`."""

    start: float = 0
    end: float = 0
    expected: int = 0
    delays: "array[float]" = field(default_factory=lambda: array("f"))
    own_lateness: "array[float]" = field(default_factory=lambda: array("f"))
    migrations: int = 0
    rounds: int = 0

    def covers(self, sent_at: float) -> bool:
        return self.start <= sent_at < self.end


class Table:
    """One room. Its first client hosts, until the server says otherwise."""

    def __init__(self, clients: list[Client], load: "Load") -> None:
        self.clients, self.host, self.load = clients, clients[0], load
        self.is_playing = False
        self.snapshots_read = [0] * len(clients)
        self._round_id = ""
        self._numbers = [0] * len(clients)
        self._inputs_sent: dict[tuple[int, int], float] = {}

    def command(self, name: str) -> None:
        self.clients[0].send(json.dumps({"type": name}).encode(), TEXT)

    def begin(self, host: Client, epoch: int, tick: int) -> None:
        self.host, self._epoch, self._tick, self.is_playing = host, epoch, tick, True
        self._tick_zero = time.perf_counter() - tick / TICK_RATE
        self._queues: defaultdict[int, deque[tuple[int, int, int]]] = defaultdict(deque)
        """By seat: the tick at which an input arrived, its number and its bits."""

    def _tick_at(self, now: float) -> int:
        return min(MAX_TICKS, int((now - self._tick_zero) * TICK_RATE))

    def send_snapshot(self, now: float) -> None:
        tick = self._tick_at(now) if self.is_playing else 0
        if not self.is_playing or tick <= self._tick:
            return
        applied = [
            frames.APPLIED.pack(at, seat, *queue.popleft()[1:])
            for at in range(self._tick, tick)
            for seat, queue in self._queues.items()
            if queue and queue[0][0] <= at
        ]
        self._tick, self.is_playing = tick, tick < MAX_TICKS
        head = frames.SNAPSHOT_HEAD.pack(
            frames.SNAPSHOT, self._epoch, tick, not self.is_playing, len(applied)
        )
        self.load.tally.expected += self.load.tally.covers(now) * (len(self.clients) - 1)
        self.host.send(head + b"".join(applied) + STATE.pack(now))

    def send_input(self, seat: int, now: float) -> None:
        if self.is_playing:
            number = self._numbers[seat] = self._numbers[seat] % 255 + 1
            self._inputs_sent[seat, number] = now
            self.load.tally.expected += self.load.tally.covers(now)
            self.clients[seat].send(frames.INPUT_FRAME.pack(frames.INPUT, self._epoch, number, number % 128))

    def send_ping(self, seat: int, now: float) -> None:
        self.clients[seat].send(frames.PING_FRAME.pack(frames.PING, self.snapshots_read[seat] % 2**16, 0))

    def receive(self, seat: int) -> None:
        for opcode, frame in self.clients[seat].read():
            if opcode == TEXT:
                self._read_message(seat, frame)
            elif opcode != BINARY:
                raise ConnectionError(f"The server closed a socket with code {int.from_bytes(frame[:2])}.")
            elif frame[0] == frames.SNAPSHOT:
                self.snapshots_read[seat] += 1
                self.load.arrived(STATE.unpack_from(frame, -STATE.size)[0])
            elif frame[0] == frames.PROBE:
                self.clients[seat].send(frame[: frames.PROBE_HEAD.size])
            elif frame[0] == frames.INPUT:
                _, epoch, number, bits, sender = frames.STAMPED_INPUT.unpack(frame)
                if epoch == self._epoch:
                    self._queues[sender].append((self._tick_at(time.perf_counter()), number, bits))
                self.load.arrived(self._inputs_sent.pop((sender, number), -1))

    def _read_message(self, seat: int, frame: bytes) -> None:
        if seat and frame.startswith(b'{"type": "room"'):
            return  # the same news as the first client's
        message = json.loads(frame)
        if message["type"] == "host":
            self.load.tally.migrations += self.is_playing
            self.begin(self.clients[seat], message["epoch"], message["tick"])
        elif message["type"] == "refusal":
            self.load.refusals.append(message["message"])
        elif message["type"] != "room":
            raise ConnectionError(f"The server said: {message['message']}")
        elif (round_ := message["round"]) and round_["status"] == "judged" and round_["id"] != self._round_id:
            self._round_id = round_["id"]
            self.load.tally.rounds += 1
            self.command("launch")


class Load:
    def __init__(self) -> None:
        self.tally = Tally()
        self.tables: list[Table] = []
        self.refusals: list[str] = []
        self._selector = selectors.DefaultSelector()
        self._dice = random.Random(1)
        self._timers: list[tuple[float, float, float, Callable[[float], None]]] = []

    def seat(self, clients: list[Client]) -> Table:
        table = Table(clients, self)
        self.tables.append(table)
        self.every(1 / SNAPSHOTS_A_SECOND, table.send_snapshot)
        for seat, client in enumerate(clients):
            self._selector.register(client.socket, selectors.EVENT_READ, partial(table.receive, seat))
            self.every(1 / INPUTS_A_SECOND, partial(table.send_input, seat))
            self.every(1, partial(table.send_ping, seat))
        return table

    def every(self, period: float, action: Callable[[float], None]) -> None:
        phase = self._dice.random()
        heapq.heappush(self._timers, (time.perf_counter() + phase * period, phase, period, action))

    def arrived(self, sent_at: float) -> None:
        if self.tally.covers(sent_at):
            self.tally.delays.append(time.perf_counter() - sent_at)

    def run(self, seconds: float) -> None:
        timers, end = self._timers, time.perf_counter() + seconds
        while (now := time.perf_counter()) < end:
            while timers[0][0] <= now:
                due, phase, period, action = timers[0]
                # After a pause the missed beats are skipped, not sent as a flood.
                heapq.heapreplace(timers, (due + period * ((now - due) // period + 1), phase, period, action))
                if self.tally.covers(now):
                    self.tally.own_lateness.append(now - due)
                action(time.perf_counter())
            for key, _ in self._selector.select(max(0, timers[0][0] - time.perf_counter())):
                key.data()

    def close(self) -> None:
        for table in self.tables:
            for client in table.clients:
                client.socket.close()
