"""A room as one web process holds it: its sockets here, and the marshal if the host is among them."""

import json
import time
from typing import TYPE_CHECKING

from arena import log
from arena.models import LogBatch, Round
from arena.presence import REMOVED, Replaced
from arena.relay import frames
from arena.relay.marshal import Foul, Marshal
from arena.relay.picture import Picture
from arena.relay.sockets import Close, Socket

if TYPE_CHECKING:
    from arena.relay.hub import Hub


class LiveRoom:
    def __init__(self, hub: "Hub", room_id: int, picture: Picture) -> None:
        self.id = room_id
        self.sockets: dict[str, Socket] = {}
        self.picture = picture
        self.peers: set[str] = set()
        """The other processes that hold sockets of this room."""
        self._hub = hub
        self._marshal: Marshal | None = None
        self._host: Socket | None = None
        self._marshalled = 0
        self._saved = (0, 0)
        self._present_seats: set[int] = set()

    @property
    def is_keeper(self) -> bool:
        """Whether the database has this process down as keeping the round's log."""
        round_ = self.picture.running
        return round_ is not None and round_.keeper == self._hub.name

    # Frames

    def take_input(self, socket: Socket, frame: bytes, now: float) -> None:
        _, epoch, number, bits = frames.read(frames.INPUT_FRAME, frame)
        round_ = self.picture.running
        if socket.seat is None:
            if round_:
                socket.refuse("Only fighters can send input.")
        elif self._marshal:
            self.forward(epoch, socket.seat, number, bits & ~log.FORFEIT, now)
        elif round_ and round_.keeper in self.peers:
            stamped = frames.STAMPED_INPUT.pack(frames.INPUT, epoch, number, bits & ~log.FORFEIT, socket.seat)
            self._hub.peers.send(round_.keeper, self.id, stamped)

    def forward(self, epoch: int, seat: int, number: int, bits: int, now: float) -> None:
        marshal, host = self._marshal, self._host
        if (
            marshal
            and host
            and (epoch - marshal.epoch) % frames.EPOCHS == 0
            and marshal.forward(seat, number, bits, now)
        ):
            host.send(frames.STAMPED_INPUT.pack(frames.INPUT, epoch % frames.EPOCHS, number, bits, seat))

    def take_snapshot(self, socket: Socket, frame: bytes, now: float) -> None:
        report = frames.read_report(frame)
        marshal = self._marshal
        if marshal is None or socket is not self._host or report.epoch != marshal.epoch % frames.EPOCHS:
            return  # An old host's last snapshots are still on their way, so this is nobody's fault.
        try:
            if not marshal.record(report, now):
                return
        except Foul as foul:
            self._hand_over(marshal, str(foul))
            return
        self.spread(frame)
        for peer in self.peers:
            self._hub.peers.send(peer, self.id, frame)
        if marshal.over:
            self._hand_over(marshal)

    def spread(self, snapshot: bytes) -> None:
        for socket in self.sockets.values():
            if socket is not self._host:
                socket.send_snapshot(snapshot)

    # The host

    def check_host(self, now: float) -> None:
        marshal, host = self._marshal, self._host
        if marshal and (host is None or host.closed or marshal.is_stalled(now)):
            self._hand_over(marshal)

    def unsaved(self) -> LogBatch | None:
        marshal, (offset, tick) = self._marshal, self._saved
        if marshal is None or marshal.tick == tick:
            return None
        entries = bytes(marshal.log[offset:])
        return LogBatch(
            round=self.picture.round, epoch=marshal.epoch, offset=offset, entries=entries, ticks=marshal.tick
        )

    def mark_saved(self, batch: LogBatch) -> None:
        if batch.epoch == self._marshalled:
            self._saved = (batch.offset + len(batch.entries), batch.ticks)

    def _hand_over(self, marshal: Marshal, foul: str = "") -> None:
        self._marshal = self._host = None
        self._hub.close_epoch(self.id, marshal.hand_over(foul))

    def _open_epoch(self, round_: Round, host_seat: int, now: float) -> None:
        marshal = self._marshal = Marshal(round_.epoch, host_seat, bytes(round_.log), round_.ticks, now)
        self._marshalled, self._saved = round_.epoch, (len(round_.log), round_.ticks)
        self._host = self.sockets.get(round_.host_connection)
        # Whoever turns out to be away has their keys released.
        self._present_seats = set(self.picture.fighter_seats.values())
        for seat in sorted(self.picture.forfeited - marshal.forfeited):
            marshal.forfeit_at_once(seat)
        if self._host:
            order = {
                "type": "host",
                "epoch": round_.epoch,
                "tick": round_.ticks,
                "log": log.entries(bytes(marshal.log)),
            }
            self._host.send(json.dumps(order))
        for seat, number, bits in round_.unapplied:
            self.forward(round_.epoch, seat, number, bits, now)

    # Changes

    def show(self, picture: Picture, newcomer: Socket | None = None) -> None:
        """Bring the sockets and the marshal into line with the database."""
        changed = picture.version > self.picture.version
        if changed:
            self.picture = picture
        if newcomer:
            self.sockets[newcomer.id] = newcomer
        self.peers = {each.process for each in self.picture.connections.values()} - {self._hub.name}
        for socket in self.sockets.values():
            if socket.id not in self.picture.connections:
                self._dismiss(socket)
            elif changed or socket is newcomer:
                self._tell(socket)
        self._follow_round(time.monotonic())

    def _tell(self, socket: Socket) -> None:
        user_id = socket.user_id or 0
        you = {
            "seat": self.picture.seat_numbers.get(user_id),
            "fighter": self.picture.fighter_seats.get(user_id),
        }
        socket.seat = you["fighter"] if self.picture.running else None
        socket.send(json.dumps(self.picture.message | {"you": you}))

    def _dismiss(self, socket: Socket) -> None:
        if socket.user_id in self.picture.barred:
            socket.close(Close.REFUSED, REMOVED)
        elif socket.user_id and any(
            each.user_id == socket.user_id for each in self.picture.connections.values()
        ):
            socket.close(Close.REPLACED, str(Replaced()))
        else:
            socket.close(Close.RECONNECT, "The server ended this connection.")

    def _follow_round(self, now: float) -> None:
        round_ = self.picture.running
        if round_ is None or round_.host_seat is None or not self.is_keeper:
            self._marshal = self._host = None
            return
        if round_.epoch > self._marshalled:
            self._open_epoch(round_, round_.host_seat, now)
        seats = self.picture.fighter_seats
        present = {seats[each.user_id] for each in self.picture.connections.values() if each.user_id in seats}
        for seat in self.picture.forfeited:
            self.forward(round_.epoch, seat, 0, log.FORFEIT, now)
        for seat in self._present_seats - present:
            self.forward(round_.epoch, seat, 0, log.RELEASED, now)
        self._present_seats = present
        if self._marshal and round_.host_seat in self.picture.forfeited:
            self._hand_over(self._marshal)
        self.check_host(now)
