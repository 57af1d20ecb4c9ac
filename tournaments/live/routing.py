from typing import Any

from channels.auth import AuthMiddlewareStack
from django.urls import path

from tournaments.live.consumer import TournamentConsumer

socket: Any = AuthMiddlewareStack(TournamentConsumer.as_asgi())
routes: list[Any] = [path("ws/tournaments/<slug:tournament_id>", socket)]
