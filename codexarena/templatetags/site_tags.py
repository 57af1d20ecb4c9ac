"""Lets a page of a lower app show what only this package may gather."""

from typing import Any

from django import template

from accounts.models import User
from codexarena.languages import CODES, words_version
from codexarena.up_next import up_next_for

register = template.Library()
register.filter(words_version)


@register.simple_tag
def language_names() -> list[tuple[str, str]]:
    """Each in its own language, for somebody who cannot read the page's. Django's own tag translates them."""
    return list(CODES.items())


@register.inclusion_tag("site/_up_next.html")
def up_next(user: User, *, with_room: bool = True) -> dict[str, Any]:
    return {"next": up_next_for(user, with_room=with_room)}
