from datetime import datetime
from typing import Any

from django import template
from django.db.models import Count, OuterRef, Subquery
from django.template.loader import render_to_string

from accounts.models import User
from tournaments.models import Entry

register = template.Library()

TROPHIES_SHOWN = 12


@register.filter
def local_time(moment: datetime) -> str:
    """A <time> element, as a value that a translated sentence can hold."""
    return render_to_string("tournaments/_time.html", {"moment": moment})


@register.inclusion_tag("tournaments/_trophies.html", takes_context=True)
def trophies(context: template.Context, user: User) -> dict[str, Any]:
    """A profile's section. It names a tournament that is joined by link, but does not give the link away."""
    came = Entry.objects.filter(tournament=OuterRef("tournament"), has_come=True).values("tournament")
    won = Entry.objects.trophies().filter(player__user=user)
    latest = won.annotate(field=Subquery(came.annotate(count=Count("pk")).values("count")))
    shown = list(latest.select_related("tournament").order_by("-tournament__ended_at")[:TROPHIES_SHOWN])
    return {
        "is_own": context["user"] == user,
        "trophies": shown,
        "count": won.count() if len(shown) == TROPHIES_SHOWN else len(shown),
    }
