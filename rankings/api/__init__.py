"""Rankings, players and rounds in the public API. `codexarena.urls` attaches `router`."""

from rankings.api.routing import router

__all__ = ["router"]
