"""A room as one web process holds it: its sockets here, and the auditor if the host is among them."""

import json
import time
from typing import Protocol

from arena.models import LogBatch, Round
from arena.relay import frames
from arena.relay.host_auditor import Foul, HostAuditor
from arena.relay.peers import Peers
from arena.relay.room_state import RoomState
from arena.relay.sockets import ClientSocket, Close
from arena.rooms.presence import REMOVED, Replaced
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
        self._hub = hub
        self._auditor: HostAuditor | None = None
        self._host: ClientSocket | None = None
        self._audited_epoch = 0
        self._saved = (0, 0)
        self._present_slots: set[int] = set()

    @property
    def keeps_log(self) -> bool:
        """Whether the database has this process down as keeping the round's log."""
        round_ = self.room_state.running
        return round_ is not None and round_.host_process == self._hub.name

    # Frames

    def take_input(self, socket: ClientSocket, frame: bytes, now: float) -> None:
        _, epoch, number, bits = frames.read(frames.INPUT_FRAME, frame)
        round_ = self.room_state.running
        if socket.slot is None:
            if round_:
                socket.refuse("Only fighters can send input.")
        elif self._auditor:
            self.forward(epoch, socket.slot, number, bits & ~input_log.FORFEIT, now)
        elif round_ and round_.host_process in self.peers:
            stamped = frames.STAMPED_INPUT.pack(
                frames.INPUT, epoch, number, bits & ~input_log.FORFEIT, socket.slot
            )
            self._hub.peers.send(round_.host_process, self.id, stamped)

    def forward(self, epoch: int, slot: int, number: int, bits: int, now: float) -> None:
        auditor, host = self._auditor, self._host
        if (
            auditor
            and host
            and (epoch - auditor.epoch) % frames.EPOCHS == 0
            and auditor.forward(slot, number, bits, now)
        ):
            host.send(frames.STAMPED_INPUT.pack(frames.INPUT, epoch % frames.EPOCHS, number, bits, slot))

    def take_snapshot(self, socket: ClientSocket, frame: bytes, now: float) -> None:
        report = frames.read_report(frame)
        auditor = self._auditor
        if auditor is None or socket is not self._host or report.epoch != auditor.epoch % frames.EPOCHS:
            return  # An old host's last snapshots are still on their way, so this is nobody's fault.
        try:
            if not auditor.record(report, now):
                return
        except Foul as foul:
            self._hand_over(auditor, str(foul))
            return
        self.spread(frame)
        for peer in self.peers:
            self._hub.peers.send(peer, self.id, frame)
        if auditor.over:
            self._hand_over(auditor)

    def spread(self, snapshot: bytes) -> None:
        for socket in self.sockets.values():
            if socket is not self._host:
                socket.send_snapshot(snapshot)

    # The host

    def check_host(self, now: float) -> None:
        auditor, host = self._auditor, self._host
        if auditor and (host is None or host.closed or auditor.is_stalled(now)):
            self._hand_over(auditor)

    def unsaved(self) -> LogBatch | None:
        auditor, (offset, tick) = self._auditor, self._saved
        if auditor is None or auditor.tick == tick:
            return None
        entries = bytes(auditor.log[offset:])
        return LogBatch(
            round=self.room_state.round,
            epoch=auditor.epoch,
            offset=offset,
            entries=entries,
            ticks=auditor.tick,
        )

    def mark_saved(self, batch: LogBatch) -> None:
        if batch.epoch == self._audited_epoch:
            self._saved = (batch.offset + len(batch.entries), batch.ticks)

    def _hand_over(self, auditor: HostAuditor, foul: str = "") -> None:
        self._auditor = self._host = None
        self._hub.close_epoch(self.id, auditor.hand_over(foul))

    def _open_epoch(self, round_: Round, host_slot: int, now: float) -> None:
        auditor = self._auditor = HostAuditor(round_.epoch, host_slot, bytes(round_.log), round_.ticks, now)
        self._audited_epoch, self._saved = round_.epoch, (len(round_.log), round_.ticks)
        self._host = self.sockets.get(round_.host_connection)
        # Whoever turns out to be away has their keys released.
        self._present_slots = set(self.room_state.slots.values())
        for slot in sorted(self.room_state.forfeited - auditor.forfeited):
            auditor.forfeit_at_once(slot)
        if self._host:
            order = {
                "type": "host",
                "epoch": round_.epoch,
                "tick": round_.ticks,
                "log": input_log.entries(bytes(auditor.log)),
            }
            self._host.send(json.dumps(order))
        for slot, number, bits in round_.unapplied:
            self.forward(round_.epoch, slot, number, bits, now)

    # Changes

    def show(self, room_state: RoomState, newcomer: ClientSocket | None = None) -> None:
        """Bring the sockets and the auditor into line with the database."""
        changed = room_state.version > self.room_state.version
        if changed:
            self.room_state = room_state
        if newcomer:
            self.sockets[newcomer.id] = newcomer
        self.peers = {each.process for each in self.room_state.connections.values()} - {self._hub.name}
        for socket in self.sockets.values():
            if socket.id not in self.room_state.connections:
                self._dismiss(socket)
            elif changed or socket is newcomer:
                self._tell(socket)
        self._follow_round(time.monotonic())

    def _tell(self, socket: ClientSocket) -> None:
        player_id = socket.player_id or 0
        you = {
            "seat": self.room_state.seat_numbers.get(player_id),
            "fighter": self.room_state.slots.get(player_id),
        }
        socket.slot = you["fighter"] if self.room_state.running else None
        socket.send(json.dumps(self.room_state.message | {"you": you}))

    def _dismiss(self, socket: ClientSocket) -> None:
        if socket.player_id in self.room_state.removed:
            socket.close(Close.REFUSED, REMOVED)
        elif socket.player_id and any(
            each.player_id == socket.player_id for each in self.room_state.connections.values()
        ):
            socket.close(Close.REPLACED, str(Replaced()))
        else:
            socket.close(Close.RECONNECT, "The server ended this connection.")

    def _follow_round(self, now: float) -> None:
        round_ = self.room_state.running
        if round_ is None or round_.host_slot is None or not self.keeps_log:
            self._auditor = self._host = None
            return
        if round_.epoch > self._audited_epoch:
            self._open_epoch(round_, round_.host_slot, now)
        slots = self.room_state.slots
        present = {
            slots[each.player_id] for each in self.room_state.connections.values() if each.player_id in slots
        }
        for slot in self.room_state.forfeited:
            self.forward(round_.epoch, slot, 0, input_log.FORFEIT, now)
        for slot in self._present_slots - present:
            self.forward(round_.epoch, slot, 0, input_log.RELEASED, now)
        self._present_slots = present
        if self._auditor and round_.host_slot in self.room_state.forfeited:
            self._hand_over(self._auditor)
        self.check_host(now)
