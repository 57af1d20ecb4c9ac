"""A room as one web process holds it: its sockets here, and the epoch if the host is among them."""

import time
from typing import Protocol

from django.utils.translation import gettext_lazy

from arena.models import LogBatch, Round
from arena.relay import frames
from arena.relay.epoch import Epoch
from arena.relay.host_auditor import Foul
from arena.relay.peers import Peers
from arena.relay.room_state import RoomState
from arena.relay.sockets import ClientSocket, Close
from arena.rooms.presence import REMOVED, REPLACED
from arena.rounds import input_log
from arena.rounds.hosting import Handover


class Process(Protocol):
    """What a room needs from the hub that holds it."""

    name: str
    peers: Peers

    def close_epoch(self, room_id: int, handover: Handover) -> None: ...


class LocalRoom:
    def __init__(self, hub: Process, room_id: int, room_state: RoomState) -> None:
        self.id = room_id
        self.sockets: dict[str, ClientSocket] = {}
        self.room_state = room_state
        self.peers: set[str] = set()
        """The other processes that hold sockets of this room."""
        self.pings: dict[int, float] = {}
        """In seconds, by player, whichever process holds their socket."""
        self._hub = hub
        self._epoch: Epoch | None = None
        self._last_epoch = 0
        self._present_slots: set[int] = set()

    @property
    def keeps_log(self) -> bool:
        """Whether the database has this process down as keeping the round's log."""
        round_ = self.room_state.running
        return round_ is not None and round_.host_process == self._hub.name

    # Frames

    def take_input(self, socket: ClientSocket, frame: bytes, now: float) -> None:
        _, epoch, number, bits = frames.read(frames.INPUT_FRAME, frame)
        if (round_ := self.room_state.running) is None:
            return
        bits = input_log.from_client(bits, round_.rules)
        if socket.slot is None:
            socket.refuse(gettext_lazy("Only fighters can send input."))
        elif self._epoch:
            self.forward(epoch, socket.slot, number, bits, now)
        elif round_.host_process in self.peers:
            stamped = frames.STAMPED_INPUT.pack(frames.INPUT, epoch, number, bits, socket.slot)
            self._hub.peers.send(round_.host_process, self.id, stamped)

    def forward(self, epoch: int, slot: int, number: int, bits: int, now: float) -> None:
        if self._epoch is None or not self._epoch.is_named_by(epoch):
            return
        if slot == self._epoch.auditor.host_slot:
            self._epoch.hold(number, bits, self._pings_of_all_but(slot), now)
        else:
            self._epoch.forward(slot, number, bits, now)

    def take_snapshot(self, socket: ClientSocket, frame: bytes, now: float) -> None:
        report, epoch = frames.read_report(frame), self._epoch
        if epoch is None or socket is not epoch.host or not epoch.is_named_by(report.epoch):
            return  # An old host's last snapshots are still on their way, so this is nobody's fault.
        try:
            if not epoch.record(frame, report, now):
                return
        except Foul as foul:
            self._hand_over(epoch.end(str(foul)))
            return
        self.spread(frame)
        self._tell_peers(frame)
        if epoch.auditor.over:
            self._hand_over(epoch.end())

    def spread(self, snapshot: bytes) -> None:
        host = self._epoch.host if self._epoch else None
        message = {"type": "websocket.send", "bytes": snapshot}
        for socket in self.sockets.values():
            if socket is not host:
                socket.send_snapshot(message)

    def _tell_peers(self, frame: bytes) -> None:
        for peer in self.peers:
            self._hub.peers.send(peer, self.id, frame)

    # Talk

    def send_talk(self, message: str) -> None:
        self.spread_talk(message)
        self._tell_peers(bytes([frames.PEER_TALK]) + message.encode())

    def spread_talk(self, message: str) -> None:
        for socket in self.sockets.values():
            socket.send(message)

    # Pings

    def probe(self, socket: ClientSocket, now: float) -> None:
        """Start to measure a socket's ping, and tell it everyone's."""
        slots, seats = self.room_state.slots, self.room_state.seat_numbers
        socket.send(frames.write_probe(socket.round_trip.probe(now), self.pings, slots, seats))

    def take_answer(self, socket: ClientSocket, frame: bytes, now: float) -> None:
        ping = socket.round_trip.answer(frames.read(frames.PROBE_HEAD, frame)[1], now)
        if ping is not None and socket.player_id:
            self.pings[socket.player_id] = ping
            self._tell_peers(frames.PEER_PING.pack(frames.PROBE, socket.player_id, ping))

    def _pings_of_all_but(self, host_slot: int) -> list[float]:
        return [
            self.pings.get(each.player_id or 0, 0)
            for slot, each in self.room_state.present.items()
            if slot != host_slot
        ]

    # The host

    def check_host(self, now: float) -> None:
        epoch = self._epoch
        if epoch and (epoch.host is None or epoch.host.closed or epoch.auditor.is_stalled(now)):
            self._hand_over(epoch.end())

    def unsaved(self) -> LogBatch | None:
        return self._epoch.unsaved() if self._epoch else None

    def mark_saved(self, batch: LogBatch) -> None:
        if self._epoch:
            self._epoch.mark_saved(batch)

    def _hand_over(self, handover: Handover) -> None:
        self._epoch = None
        self._hub.close_epoch(self.id, handover)

    def _open_epoch(self, round_: Round, host_slot: int, now: float) -> None:
        people = set(self.room_state.slots.values())
        alone = people - self.room_state.forfeited <= {host_slot}
        self._epoch = Epoch(round_, host_slot, self.sockets.get(round_.host_connection), alone, now)
        self._last_epoch = round_.epoch
        # Whoever turns out to be away has their keys released.
        self._present_slots = people
        self._epoch.begin(self.room_state.forfeited, now)

    # Changes

    def show(self, room_state: RoomState, newcomer: ClientSocket | None = None) -> None:
        """Bring the sockets and the epoch into line with the database."""
        changed = room_state.version > self.room_state.version
        if changed:
            self.room_state = room_state
        if newcomer:
            self.sockets[newcomer.id] = newcomer
        connections = self.room_state.connections
        self.peers = {each.process for each in connections.values()} - {self._hub.name}
        players = {each.player_id for each in connections.values()}
        self.pings = {player: ping for player, ping in self.pings.items() if player in players}
        for socket in self.sockets.values():
            if socket.id not in connections:
                self._dismiss(socket, has_another=socket.player_id in players)
            elif changed or socket is newcomer:
                self._tell(socket)
        self._follow_round(time.monotonic())

    def _tell(self, socket: ClientSocket) -> None:
        player_id = socket.player_id or 0
        you = {
            "seat": self.room_state.seat_numbers.get(player_id),
            "fighter": self.room_state.slots.get(player_id),
            "account": socket.sign_in.user_id if socket.sign_in else None,
            "player": socket.player_id,
        }
        socket.slot = you["fighter"] if self.room_state.running else None
        socket.send(self.room_state.text_for(socket.language, you))

    def _dismiss(self, socket: ClientSocket, *, has_another: bool) -> None:
        if socket.player_id in self.room_state.removed:
            socket.close(Close.REFUSED, REMOVED)
        elif socket.player_id and has_another:
            socket.close(Close.REPLACED, REPLACED)
        else:
            socket.close(Close.RECONNECT, gettext_lazy("The server ended this connection."))

    def _follow_round(self, now: float) -> None:
        state = self.room_state
        round_ = state.running
        if round_ is None or round_.host_slot is None or not self.keeps_log:
            self._epoch = None
            return
        if round_.epoch > self._last_epoch:
            self._open_epoch(round_, round_.host_slot, now)
        if (epoch := self._epoch) is None:
            return
        for slot in state.forfeited - {round_.host_slot}:
            epoch.forward(slot, 0, input_log.forfeit_byte(round_.rules), now)
        for slot in self._present_slots - state.present.keys():
            epoch.forward(slot, 0, input_log.RELEASED, now)
        self._present_slots = set(state.present)
        if round_.host_slot in state.forfeited or state.host_must_yield:
            self._hand_over(epoch.end(blameless=True))
        self.check_host(now)
