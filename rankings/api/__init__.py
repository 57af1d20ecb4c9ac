"""Rankings, players and rounds in the public API. `codexarena.urls` attaches `router`."""

from rankings.api import boards, players, rounds
from rankings.api.routing import router

__all__ = ["boards", "players", "rounds", "router"]
