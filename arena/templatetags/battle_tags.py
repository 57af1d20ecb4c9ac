from django import template
from django.utils.translation import pgettext

from arena.emotes import EMOTES, Emote

register = template.Library()


@register.simple_tag
def emotes() -> list[Emote]:
    return list(EMOTES.values())


@register.simple_tag
def fight_buttons() -> list[tuple[str, str]]:
    """Each one's name in the rules, and on screen."""
    return [
        ("up", pgettext("fight button", "Up")),
        ("left", pgettext("fight button", "Left")),
        ("down", pgettext("fight button", "Down")),
        ("right", pgettext("fight button", "Right")),
        ("attack", pgettext("fight button", "Attack")),
        ("dash", pgettext("fight button", "Dash")),
        ("guard", pgettext("fight button", "Guard")),
        ("special", pgettext("fight button", "Signature move")),
    ]
