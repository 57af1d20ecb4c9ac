from typing import Any

from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from django.urls import path, re_path

from arena.relay.consumer import room_socket
from foundation.asgi import refuse_socket

routes: list[Any] = [path("ws/play/<str:code>", room_socket), re_path("", refuse_socket)]  # type: ignore[arg-type]
sockets = AuthMiddlewareStack(URLRouter(routes))
