"""Lets a page of a lower app show what only this package may gather."""

from typing import Any

from django import template

from accounts.models import User
from codexarena.languages import words_version
from codexarena.up_next import up_next_for

register = template.Library()
register.filter(words_version)


@register.inclusion_tag("site/_up_next.html")
def up_next(user: User, *, with_room: bool = True) -> dict[str, Any]:
    return {"next": up_next_for(user, with_room=with_room)}
