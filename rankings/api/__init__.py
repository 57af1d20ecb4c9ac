"""Rankings and players in the public API. `codexarena.urls` attaches `router`."""

from rankings.api import boards, players
from rankings.api.routing import router

__all__ = ["boards", "players", "router"]
