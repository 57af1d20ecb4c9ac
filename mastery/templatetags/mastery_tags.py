from collections.abc import Iterable
from typing import Any

from django import template
from django.contrib.auth.models import AnonymousUser
from django.db.models import prefetch_related_objects

from accounts.models import OwnedPet, User
from mastery.achievements import ACHIEVEMENTS
from mastery.earning import still_to_earn
from mastery.models import Mastery

register = template.Library()


@register.simple_tag
def fetch_masteries(copies: Iterable[OwnedPet]) -> str:
    """One query for a whole list of cards, where each would otherwise make its own."""
    prefetch_related_objects([copy for copy in copies if copy.pk], "mastery")
    return ""


@register.inclusion_tag("mastery/_record.html")
def mastery_record(copy: OwnedPet) -> dict[str, Any]:
    return {"mastery": getattr(copy, "mastery", None) or Mastery()}


@register.inclusion_tag("mastery/_achievements.html")
def achievements(player: User, reader: User | AnonymousUser) -> dict[str, Any]:
    """A profile's section. Only its owner sees the ones still to earn."""
    rows = player.achievements.filter(achievement__in=ACHIEVEMENTS).select_related("performance")
    earned = [(ACHIEVEMENTS[row.achievement], row) for row in rows.order_by("-performance__at", "pk")]
    return {
        "earned": earned,
        "total": len(ACHIEVEMENTS),
        "to_earn": still_to_earn(player, {each.slug for each, _ in earned}) if player == reader else [],
    }
