from typing import Any

from django import template

from arena.rooms.visitors import SESSION_KEY
from inbox.views import unread_notices

register = template.Library()


@register.inclusion_tag("inbox/_inbox.html", takes_context=True)
def inbox(context: template.Context) -> dict[str, Any]:
    """Somebody who is neither signed in nor a visitor has none, so their page never asks for news."""
    request: Any = context.get("request")
    if not hasattr(request, "user") or not (request.user.is_authenticated or SESSION_KEY in request.session):
        return {}
    path = context.get("part_of") or request.path  # A match's room says what its tournament's page does.
    return {"has_inbox": True, "on": path, **unread_notices(request, path)}
