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
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.auth import sign_ins
from accounts.models import User
from arena.models import Player, Room, player_of
from arena.relay import frames
from arena.relay.commands import parse_command
from arena.relay.hub import get_hub
from arena.relay.local_room import LocalRoom
from arena.relay.sockets import COMMAND_COST, ClientSocket, Close, SocketWriter
from arena.relay.talk import Talk
from arena.rooms.codes import find_room
from arena.rooms.presence import Arrival, Replaced
from arena.rooms.visitors import visitor_of
from foundation.asgi import Receive, Scope, Send
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit, TooFast, network_of, visitor_at

logger = logging.getLogger(__name__)

# Enough for a class behind one address to reconnect several times.
CONNECTIONS = RateLimit("connections", allowed=300, seconds=60)
COMMANDS = RateLimit("room commands", allowed=120, seconds=60)
CLOSE_CODES: dict[type[Refusal], Close] = {Replaced: Close.REPLACED, TooFast: Close.RECONNECT}
SERVER_IS_STOPPING = 1012
# A stopping server leaves its connections in the database, so that their end is seen to be an outage.
STOPPING_TAKES = 3


async def room_socket(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    user = scope["user"] if scope["user"].is_authenticated else None
    socket = ClientSocket(SocketWriter(send), None)
    hub, room_id, is_stopping = get_hub(), None, False
    query = dict(parse_qsl(scope["query_string"].decode("latin-1"), keep_blank_values=True))
    try:
        if query.get("protocol") != str(frames.PROTOCOL):
            raise Refusal(
                _("Reload the page. A program must connect with ?protocol=%(number)s.")
                % {"number": frames.PROTOCOL}
            )
        room_id, player = await database_sync_to_async(_identify)(scope, user)
        is_tv = "tv" in query
        socket.player_id = player.pk if player and not is_tv else None
        socket.sign_in = sign_ins.SignIn.of(user, scope["session"].session_key) if user else None
        tab = re.sub(r"[^0-9A-Za-z]", "", query.get("tab", ""))[:32]
        arrival = Arrival(
            socket.id, player, "watch" in query, tab, "resume" in query, "controller" in query, is_tv
        )
        reader = FrameReader(await hub.admit(room_id, socket, arrival), socket, None if is_tv else player)
        hub.spawn(reader.talk.send_history())
        # In a task of its own, or else every frame would wake each layer of middleware.
        code = await asyncio.create_task(reader.read(receive))
        is_stopping = code == SERVER_IS_STOPPING  # uvicorn's way of saying so
    except asyncio.CancelledError:  # and Daphne's
        is_stopping = True
        raise
    except Refusal as refusal:
        room_id = None
        socket.close(CLOSE_CODES.get(type(refusal), Close.REFUSED), str(refusal))
        while (await receive())["type"] == "websocket.receive":
            pass
    finally:
        if room_id is not None and is_stopping:
            asyncio.get_running_loop().call_later(STOPPING_TAKES, hub.release, room_id, socket)
        elif room_id is not None:
            hub.release(room_id, socket)


def _identify(scope: Scope, user: User | None) -> tuple[int, Player | None]:
    """The room's id, and the player. Somebody with neither an account nor a nickname can only watch."""
    address = scope["client"][0] if scope.get("client") else ""
    who = visitor_at(address, user.pk if user else None)
    CONNECTIONS.spend(who)
    room = find_room(scope["url_route"]["kwargs"]["code"], who, network_of(address))
    return room.pk, player_of(user) if user else visitor_of(scope["session"])


class FrameReader:
    """Sorts what one socket sends."""

    def __init__(self, room: LocalRoom, socket: ClientSocket, player: Player | None) -> None:
        self._room, self._socket, self._player = room, socket, player
        self._one_at_a_time = asyncio.Lock()
        self.talk = Talk(room, socket)

    async def read(self, receive: Receive) -> int | None:
        """Until the socket closes. Returns the code that it closed with."""
        while (message := await receive())["type"] == "websocket.receive":
            frame = message.get("bytes")
            self._take(frame if frame is not None else message["text"])
        return message.get("code")

    def _take(self, frame: bytes | str) -> None:
        socket, now = self._socket, time.monotonic()
        if len(frame) > frames.LARGEST_FRAME:
            socket.close(Close.TOO_LARGE, f"A frame may have {frames.LARGEST_FRAME} bytes, not {len(frame)}.")
        try:
            if isinstance(frame, str):
                if socket.spend(COMMAND_COST, now):
                    self._take_text(frame)
            elif socket.spend(1, now):
                self._take_binary(frame, now)
        except frames.Malformed as fault:
            socket.refuse(f"Ignored a frame: {fault}.")
        except Refusal as refusal:
            socket.refuse(str(refusal))

    def _take_text(self, frame: str) -> None:
        if said := self.talk.read(frame):
            get_hub().spawn(self.talk.take(said))
        else:
            get_hub().spawn(self._obey(parse_command(frame, self._player, self._socket.id)))

    def _take_binary(self, frame: bytes, now: float) -> None:
        kind = frame[0] if frame else None
        if kind == frames.INPUT:
            self._room.take_input(self._socket, frame, now)
        elif kind == frames.SNAPSHOT:
            self._room.take_snapshot(self._socket, frame, now)
        elif kind == frames.PING:
            self._socket.has_read(frames.read(frames.PING_FRAME, frame)[1])
            self._socket.send(frame)
            self._room.probe(self._socket, now)
        elif kind == frames.PROBE:
            self._room.take_answer(self._socket, frame, now)
        else:
            raise frames.Malformed("its first byte must be 1 (input), 2 (snapshot), 3 (ping) or 4 (probe)")

    async def _obey(self, command: Callable[[Room], None]) -> None:
        def if_still_signed_in(room: Room) -> None:
            if self._socket.sign_in and sign_ins.ended([self._socket.sign_in]):
                raise Refusal(_("You were signed out. Sign in to take part."), status=403)
            command(room)

        with translation.override(language := self._socket.language):
            try:
                # Every room of this process shares one database thread, so nobody may fill its queue.
                async with self._one_at_a_time:
                    await sync_to_async(COMMANDS.spend, thread_sensitive=False)(self._socket.player_id)
                    await get_hub().change(self._room.id, if_still_signed_in, language)
            except Refusal as refusal:
                self._socket.refuse(str(refusal))
            except Exception:
                logger.exception("A command failed in room %s", self._room.id)
                self._socket.refuse(_("Something broke on our side. Try again in a moment."))
