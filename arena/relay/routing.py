from typing import Any

from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from django.urls import path, re_path

from arena.relay.consumer import Receive, room_socket
from arena.relay.wire import Send


async def nothing_here(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.close"})


routes: list[Any] = [path("ws/play/<str:code>", room_socket), re_path("", nothing_here)]  # type: ignore[arg-type]
sockets = AuthMiddlewareStack(URLRouter(routes))
