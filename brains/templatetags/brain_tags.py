"""Lets the home page, the lobby and a room offer brains."""

from typing import Any

from django import template

from arena.models import Room
from brains import records
from brains.models import Brain
from pets.models import Pet

OFFERED = 3
OFFERED_IN_A_ROOM = 12
register = template.Library()


@register.inclusion_tag("brains/_opponents.html")
def brain_opponents() -> dict[str, Any]:
    """The best, the middling and the weakest of the first open brains, so that there is one for everybody."""
    if not Pet.objects.safe().exists():
        return {}
    best = list(Brain.objects.offered()[:50])
    picks = sorted({round(step * (len(best) - 1) / (OFFERED - 1)) for step in range(OFFERED)}, reverse=True)
    return {"brains": [best[index] for index in picks if best], "fight": records.latest_fight()}


@register.inclusion_tag("brains/_seat_one.html")
def brain_picker(room: Room, user_id: int | None) -> dict[str, Any]:
    """The viewer's own come first."""
    offered = Brain.objects.offered()
    own = offered.filter(owner=user_id or 0)
    return {"room": room, "brains": list(dict.fromkeys([*own, *offered[:OFFERED_IN_A_ROOM]]))}
