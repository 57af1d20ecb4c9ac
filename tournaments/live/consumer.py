"""The websocket at /ws/tournaments/<id>. With `?brief` it sends only the follower's own standing."""

import json
import time
from contextlib import suppress
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.auth.sign_ins import SignIn
from arena.models import player_of
from arena.relay.sockets import Close, SocketWriter
from arena.rooms import settings
from arena.rooms.visitors import visitor_of
from chat import speaking
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit, TokenBucket, TooFast, visitor_at
from tournaments.live.audience import Audience, audience_of
from tournaments.live.news import News
from tournaments.models import Tournament
from tournaments.standing import standing_of

CONNECTIONS = RateLimit("connections to tournaments", allowed=600, seconds=60)
LONGEST_MESSAGE = 4096


class TournamentConsumer(AsyncWebsocketConsumer):
    channel_layer_alias = "none"  # so that it goes on working while Redis is down

    _audience: Audience | None = None
    _standing: dict[str, Any] | None = None
    _has_the_page = False

    async def connect(self) -> None:
        await self.accept()
        send: Any = self.base_send
        self._writer = SocketWriter(send)
        self._is_brief = self.scope["query_string"] == b"brief"
        self._bucket = TokenBucket(2, 20, time.monotonic())
        try:
            await database_sync_to_async(self._identify)()
        except Refusal as refusal:
            await self.close((Close.RECONNECT if isinstance(refusal, TooFast) else Close.REFUSED).value)
            return
        self._audience = audience_of(self._tournament, get_language() or "")
        self._audience.admit(self)
        if not self._is_brief and (
            said := await database_sync_to_async(speaking.history)(self._tournament.chat)
        ):
            self.tell(json.dumps(said))

    async def disconnect(self, code: int) -> None:
        if self._audience:
            self._audience.followers.discard(self)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self._audience is None:
            return
        if not self._bucket.spend(1, time.monotonic()):
            await self.close(Close.FLOOD.value)
            return
        try:
            reply = await database_sync_to_async(self._say)(text_data or "")
        except Refusal as refusal:
            reply = speaking.refusal(refusal)
        self.tell(json.dumps(reply))

    def show(self, news: News) -> None:
        if not self._is_brief:
            message, self._has_the_page = news.changes if self._has_the_page else news.whole, True
            self.tell(message)
        if (standing := standing_of(news.overview, self._player_id)) != self._standing:
            self._standing = standing
            self.tell(json.dumps(standing))

    def tell(self, text: str) -> None:
        self._writer.send(text)

    def dismiss(self) -> None:
        if self._audience:
            self._audience.followers.discard(self)
        self._writer.close(Close.REFUSED.value)

    def _identify(self) -> None:
        scope: Any = self.scope
        user = scope["user"] if scope["user"].is_authenticated else None
        CONNECTIONS.spend(visitor_at(scope["client"][0] if scope.get("client") else "", user and user.pk))
        self._tournament = Tournament.objects.find(scope["url_route"]["kwargs"]["tournament_id"])
        player = player_of(user) if user else visitor_of(scope["session"])
        self._player_id = player.pk if player else None
        self._sign_in = SignIn.of(user, scope["session"].session_key) if user else None

    def _say(self, frame: str) -> speaking.Message:
        if settings.values(self._tournament.any_room)["chat"] == "off":
            raise Refusal(_("The organiser has turned chat off."), status=403)
        with suppress(ValueError, RecursionError):
            message = json.loads(frame[:LONGEST_MESSAGE])
            if isinstance(message, dict) and message.get("type") == "say":
                return speaking.say(self._tournament.chat, self._sign_in, message.get("text"))
        raise Refusal(  # English
            f'A message is a JSON object of up to {LONGEST_MESSAGE} characters, whose "type" is "say".'
        )
