"""Emotes and typed chat on a room's socket. Neither takes the room's lock, nor waits for the relay's thread."""

import asyncio
import json
import logging
from contextlib import suppress
from typing import Any

from asgiref.sync import sync_to_async
from channels.db import database_sync_to_async
from django.utils import translation
from django.utils.translation import gettext as _

from arena.emotes import EMOTES
from arena.relay.local_room import LocalRoom
from arena.relay.sockets import ClientSocket
from chat import speaking
from chat.lines import Chat
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit

logger = logging.getLogger(__name__)

TYPES = ("say", "emote")
EMOTE_LIMIT = RateLimit("emotes", allowed=10, seconds=10)


class Talk:
    """One socket's part in its room's talk."""

    def __init__(self, room: LocalRoom, socket: ClientSocket) -> None:
        self._room, self._socket = room, socket
        self._chat = Chat(f"room-{room.id}", f"Room {room.room_state.code}")
        self._one_at_a_time = asyncio.Lock()

    def read(self, frame: str) -> dict[str, Any] | None:
        """The message to `take`, if the frame is talk."""
        with suppress(ValueError, RecursionError):
            message = json.loads(frame)
            if isinstance(message, dict) and message.get("type") in TYPES:
                return message
        return None

    async def send_history(self) -> None:
        if history := await database_sync_to_async(speaking.history, thread_sensitive=False)(self._chat):
            self._socket.send(json.dumps(history))

    async def take(self, message: dict[str, Any]) -> None:
        with translation.override(self._socket.language):
            await self._take(message)

    async def _take(self, message: dict[str, Any]) -> None:
        is_line = message["type"] == "say"
        try:
            async with self._one_at_a_time:
                if self._socket.id not in self._room.room_state.connections:
                    return
                said = await (
                    self._say(message.get("text")) if is_line else self._emote(message.get("emote"))
                )
                self._room.send_talk(json.dumps(said))
        except Refusal as refusal:
            self._refuse(refusal, is_line)
        except Exception:
            logger.exception("Talk failed in room %s", self._room.id)
            self._refuse(Refusal(_("Something broke on our side. Try again in a moment.")), is_line)

    async def _say(self, text: object) -> speaking.Message:
        if self._room.room_state.message["settings"].get("chat") == "off":
            raise Refusal(_("The room’s owner has turned chat off."), status=403)
        say = database_sync_to_async(speaking.say, thread_sensitive=False)
        return await say(self._chat, self._socket.sign_in, text)

    async def _emote(self, name: object) -> speaking.Message:
        if not isinstance(name, str) or name not in EMOTES:
            raise Refusal(f'"emote" needs "emote", one of {", ".join(EMOTES)}.')  # English
        speaker = self._speaker()
        await sync_to_async(EMOTE_LIMIT.spend, thread_sensitive=False)(f"{speaker} in {self._room.id}")
        player = self._socket.player_id
        slot = self._room.room_state.slots.get(player or 0)
        return {"type": "emote", "emote": name, "speaker": speaker, "player": player, "slot": slot}

    def _speaker(self) -> str:
        """Watchers without a name cannot be told apart, so they share one limit and are muted together."""
        if self._socket.sign_in:
            return speaking.speaker_of(self._socket.sign_in.user_id)
        return f"visitor-{self._socket.player_id}" if self._socket.player_id else "watchers"

    def _refuse(self, refusal: Refusal, is_line: bool) -> None:
        if is_line:
            self._socket.send(json.dumps(speaking.refusal(refusal)))
        else:
            self._socket.refuse(str(refusal))
