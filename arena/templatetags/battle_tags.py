from django import template

from arena.emotes import EMOTES, Emote

register = template.Library()


@register.simple_tag
def emotes() -> list[Emote]:
    return list(EMOTES.values())


@register.simple_tag
def fight_buttons() -> list[tuple[str, str]]:
    """Each one's name in the rules, and on screen."""
    plain = ("up", "left", "down", "right", "attack", "dash", "guard")
    return [*((name, name.title()) for name in plain), ("special", "Signature move")]
