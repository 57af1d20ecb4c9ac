"""The public API. Operations join `router`: two routers could not share the path /api/pets."""

from pets.api import pictures, reading
from pets.api.root import api, router

__all__ = ["api", "pictures", "reading", "router"]
