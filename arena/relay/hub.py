"""This process's rooms, and the loops that keep them in step with the database and with other processes."""

import asyncio
import contextvars
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import cache, partial
from typing import Any

from django.db import Error as DatabaseError
from prometheus_client import Gauge, Histogram

from accounts.auth import sign_ins
from arena.models import Room
from arena.relay import frames, store
from arena.relay.database_thread import DatabaseThread
from arena.relay.local_room import LocalRoom
from arena.relay.peers import CHANGED, Peers
from arena.relay.room_state import RoomState
from arena.relay.sockets import ClientSocket, Close
from arena.rooms import presence
from arena.rooms.locking import CLOSED, RoomClosed
from arena.rounds.hosting import Handover

SOCKETS = Gauge("codexarena_sockets", "Open websockets in this process.")
ROOMS = Gauge("codexarena_rooms", "Rooms with a socket in this process.")
LAG = Histogram(
    "codexarena_relay_lag_seconds",
    "How late this process's event loop runs a timer, which is how long a frame can wait.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1),
)


logger = logging.getLogger(__name__)

WATCH_EVERY = 0.1
POLL_EVERY = 0.25
BEAT_EVERY = 1.0
# A command checks its session by itself, so this only closes the socket.
CHECK_SESSIONS_EVERY = 3.0
RETRY_AFTER = 1.0


class Hub:
    def __init__(self) -> None:
        self.name = f"relay.{secrets.token_hex(12)}"
        self.rooms: dict[int, LocalRoom] = {}
        self.peers = Peers(self.name, self._from_peer)
        self._tasks: set[asyncio.Task[None]] = set()
        self._poll_now = asyncio.Event()
        self._database = DatabaseThread("relay")
        # A thread of its own, so that a queue of arrivals cannot make this process look dead.
        self._beat_thread = DatabaseThread("relay-beat")
        steps = (self._watch_hosts, self._poll, self._beat, self._check_sessions)
        for step in (*steps, self.peers.transmit, self.peers.receive):
            self.spawn(_forever(step))
        ROOMS.set_function(lambda: len(self.rooms))
        SOCKETS.set_function(lambda: sum(len(room.sockets) for room in list(self.rooms.values())))

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        # An empty context, because the work outlives the socket that happened to start it.
        task = asyncio.create_task(work, context=contextvars.Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def admit(self, room_id: int, socket: ClientSocket, arrival: presence.Arrival) -> LocalRoom:
        no_seat, room_state = await self._database.run(
            store.admit, room_id, arrival, self.name, socket.language
        )
        room = self._show(room_id, room_state, socket)
        self._tell_peers(room)
        if no_seat:
            socket.refuse(no_seat)
        return room

    def release(self, room_id: int, socket: ClientSocket) -> None:
        socket.closed = True
        if room := self.rooms.get(room_id):
            room.sockets.pop(socket.id, None)
            room.check_host(time.monotonic())
        self.spawn(self._insist(room_id, partial(presence.depart, connection_id=socket.id)))

    def close_epoch(self, room_id: int, handover: Handover) -> None:
        self.spawn(self._insist(room_id, partial(store.close_epoch, handover=handover)))

    async def change(self, room_id: int, action: Callable[[Room], None], language: str | None = None) -> None:
        _, room_state = await self._database.run(store.change, room_id, action, self.name, language)
        self._tell_peers(self._show(room_id, room_state))

    async def _insist(self, room_id: int, action: Callable[[Room], None]) -> None:
        while True:
            try:
                with suppress(RoomClosed):
                    await self.change(room_id, action)
                return
            except DatabaseError as error:
                logger.warning("Room %s will be saved again in a moment: %s", room_id, error)
                await asyncio.sleep(RETRY_AFTER)

    def _show(self, room_id: int, room_state: RoomState, newcomer: ClientSocket | None = None) -> LocalRoom:
        room = self.rooms.get(room_id) or self.rooms.setdefault(room_id, LocalRoom(self, room_id, room_state))
        room.show(room_state, newcomer)
        if not room.sockets and not room.keeps_log:
            del self.rooms[room_id]
        return room

    def _tell_peers(self, room: LocalRoom) -> None:
        for peer in room.peers:
            self.peers.send(peer, room.id, CHANGED)

    def _from_peer(self, room_id: int, frame: bytes) -> None:
        if (room := self.rooms.get(room_id)) is None:
            return
        if frame == CHANGED:
            self._poll_now.set()
        elif frame[0] == frames.SNAPSHOT:
            room.spread(frame)
        elif frame[0] == frames.PEER_TALK:
            room.spread_talk(frame[1:].decode())
        elif frame[0] == frames.PROBE:
            _, player_id, ping = frames.PEER_PING.unpack(frame)
            room.pings[player_id] = ping
        else:
            _, epoch, number, bits, slot = frames.STAMPED_INPUT.unpack(frame)
            room.forward(epoch, slot, number, bits, time.monotonic())

    async def _watch_hosts(self) -> None:
        wanted = time.monotonic() + WATCH_EVERY
        await asyncio.sleep(WATCH_EVERY)
        now = time.monotonic()
        LAG.observe(max(0, now - wanted))
        # After a pause of our own, the hosts' frames may still be waiting to be read.
        if now - wanted < WATCH_EVERY * 5:
            for room in self.rooms.values():
                room.check_host(now)

    async def _poll(self) -> None:
        """Workers and commands change rooms too, and a peer's word can get lost, so the database is asked."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._poll_now.wait(), POLL_EVERY)
        self._poll_now.clear()
        if not self.rooms:
            return
        for room_id, room_state in (await self._database.run(self._read_news)).items():
            if room_state:
                self._show(room_id, room_state)
            elif room := self.rooms.pop(room_id, None):
                for socket in room.sockets.values():
                    socket.close(Close.REFUSED, CLOSED)

    def _read_news(self) -> dict[int, RoomState | None]:
        """The versions are read when the thread gets to it, or every change queued before would be read again."""
        return store.news({room.id: room.room_state.version for room in list(self.rooms.values())}, self.name)

    async def _beat(self) -> None:
        await asyncio.sleep(BEAT_EVERY)
        if not self.rooms:
            return
        unsaved = {room: batch for room in self.rooms.values() if (batch := room.unsaved())}
        await self._beat_thread.run(store.beat, self.name, list(unsaved.values()))
        for room, batch in unsaved.items():
            room.mark_saved(batch)

    async def _check_sessions(self) -> None:
        """Sessions end in many ways and in any process, so the database is asked."""
        await asyncio.sleep(CHECK_SESSIONS_EVERY)
        sockets = [socket for room in self.rooms.values() for socket in room.sockets.values()]
        if signed_in := {socket.sign_in for socket in sockets if socket.sign_in}:
            ended = await self._database.run(sign_ins.ended, signed_in)
            for socket in sockets:
                if socket.sign_in in ended:
                    socket.sign_out()


@cache
def get_hub() -> Hub:
    return Hub()


async def _forever(step: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await step()
        except Exception:
            logger.exception("The relay will try this again")
            await asyncio.sleep(RETRY_AFTER)
