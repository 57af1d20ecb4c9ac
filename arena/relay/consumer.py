"""The websocket at /ws/play/<CODE>.

It is a plain ASGI application, because a Channels consumer visits a thread and the channel layer for every frame.
"""

import asyncio
import logging
import re
import time
from collections.abc import Callable
from urllib.parse import parse_qsl

from asgiref.sync import sync_to_async
from channels.db import database_sync_to_async

from accounts.models import User
from arena.models import Player, Room, player_of
from arena.relay import frames
from arena.relay.commands import parse_command
from arena.relay.hub import get_hub
from arena.relay.local_room import LocalRoom
from arena.relay.socket_writer import SocketWriter
from arena.relay.sockets import COMMAND_COST, ClientSocket, Close
from arena.rooms.codes import find_room
from arena.rooms.presence import Arrival, Replaced
from foundation.asgi import Receive, Scope, Send
from foundation.errors import Refusal
from foundation.fast_path import EXTENSION, FastPath
from foundation.ratelimit import RateLimit, TooFast, visitor_at

logger = logging.getLogger(__name__)

CONNECTIONS = RateLimit("connections", allowed=120, seconds=60)
COMMANDS = RateLimit("room commands", allowed=120, seconds=60)
CLOSE_CODES: dict[type[Refusal], Close] = {Replaced: Close.REPLACED, TooFast: Close.RECONNECT}


async def room_socket(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    user = scope["user"] if scope["user"].is_authenticated else None
    fast_path: FastPath | None = scope.get("extensions", {}).get(EXTENSION)
    socket = ClientSocket(SocketWriter(send, fast_path), None)
    hub, room_id = get_hub(), None
    try:
        room_id, player = await database_sync_to_async(_identify)(scope, user)
        socket.player_id = player.pk if player else None
        query = dict(parse_qsl(scope["query_string"].decode("latin-1"), keep_blank_values=True))
        tab = re.sub(r"[^0-9A-Za-z]", "", query.get("tab", ""))[:32]
        arrival = Arrival(socket.id, player, watch="watch" in query, tab=tab, resume="resume" in query)
        reader = FrameReader(await hub.admit(room_id, socket, arrival), socket, player)
        if fast_path:
            fast_path.listen(reader.take)
        while (message := await receive())["type"] == "websocket.receive":
            frame = message.get("bytes")
            reader.take(frame if frame is not None else message["text"])
    except Refusal as refusal:
        room_id = None
        socket.close(CLOSE_CODES.get(type(refusal), Close.REFUSED), str(refusal))
        while (await receive())["type"] == "websocket.receive":
            pass
    finally:
        if room_id is not None:
            hub.release(room_id, socket)


def _identify(scope: Scope, user: User | None) -> tuple[int, Player | None]:
    """The room's id, and the player. Somebody who is not signed in can only watch."""
    visitor = visitor_at(scope["client"][0] if scope.get("client") else "", user.pk if user else None)
    CONNECTIONS.spend(visitor)
    return find_room(scope["url_route"]["kwargs"]["code"], visitor).pk, player_of(user) if user else None


class FrameReader:
    """Sorts what one socket sends."""

    def __init__(self, room: LocalRoom, socket: ClientSocket, player: Player | None) -> None:
        self._room, self._socket, self._player = room, socket, player
        self._one_at_a_time = asyncio.Lock()

    def take(self, frame: bytes | str) -> None:
        socket, now = self._socket, time.monotonic()
        if len(frame) > frames.LARGEST_FRAME:
            socket.close(Close.TOO_LARGE, f"A frame may have {frames.LARGEST_FRAME} bytes, not {len(frame)}.")
        try:
            if isinstance(frame, str):
                if socket.spend(COMMAND_COST, now):
                    get_hub().spawn(self._obey(parse_command(frame, self._player, socket.id)))
            elif socket.spend(1, now):
                self._take_binary(frame, now)
        except frames.Malformed as fault:
            socket.refuse(f"Ignored a frame: {fault}.")
        except Refusal as refusal:
            socket.refuse(str(refusal))

    def _take_binary(self, frame: bytes, now: float) -> None:
        kind = frame[0] if frame else None
        if kind == frames.INPUT:
            self._room.take_input(self._socket, frame, now)
        elif kind == frames.SNAPSHOT:
            self._room.take_snapshot(self._socket, frame, now)
        elif kind == frames.PING:
            self._socket.has_read(frames.read(frames.PING_FRAME, frame)[1])
            self._socket.send(frame)
        else:
            raise frames.Malformed("its first byte must be 1 (input), 2 (snapshot) or 3 (ping)")

    async def _obey(self, command: Callable[[Room], None]) -> None:
        try:
            # Every room of this process shares one database thread, so nobody may fill its queue.
            async with self._one_at_a_time:
                await sync_to_async(COMMANDS.spend, thread_sensitive=False)(self._socket.player_id)
                await get_hub().change(self._room.id, command)
        except Refusal as refusal:
            self._socket.refuse(str(refusal))
        except Exception:
            logger.exception("A command failed in room %s", self._room.id)
            self._socket.refuse("Something broke on our side. Try again in a moment.")
