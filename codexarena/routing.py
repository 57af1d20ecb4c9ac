"""The websockets' addresses."""

from typing import Any

from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from django.urls import path, re_path
from django.utils import translation

from arena.relay.consumer import room_socket
from codexarena.languages import language_of_socket
from codexarena.members_only import MembersOnlySocket
from foundation.asgi import Receive, Scope, Send, refuse_socket
from solo.consumer import run_socket
from tournaments.live.consumer import TournamentConsumer

CONSUMERS: dict[str, Any] = {
    "ws/play/<str:code>": room_socket,
    "ws/daily/<str:day>": run_socket,
    "ws/tournaments/<slug:tournament_id>": TournamentConsumer.as_asgi(),
}
routes: list[Any] = [path(address, MembersOnlySocket(each)) for address, each in CONSUMERS.items()]  # type: ignore[arg-type]
routes.append(re_path("", refuse_socket))  # type: ignore[arg-type]
router: Any = URLRouter(routes)


async def sockets(scope: Scope, receive: Receive, send: Send) -> None:
    """Channels finds the session and the user. Its wrapper of `send` would look at the session for every frame."""

    async def in_its_language(scope: Scope, receive: Receive, _: Send) -> None:
        with translation.override(language_of_socket(scope)):
            await router(scope, receive, send)

    signed_in: Any = AuthMiddlewareStack(in_its_language)  # type: ignore[arg-type]
    await signed_in(scope, receive, send)
