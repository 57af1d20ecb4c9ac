from django import template

from arena.emotes import EMOTES, Emote

register = template.Library()


@register.simple_tag
def emotes() -> list[Emote]:
    return list(EMOTES.values())
