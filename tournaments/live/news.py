"""What a web process reads of a tournament for those who follow it. This runs in a thread."""

import json
from dataclasses import dataclass

from django.template.loader import get_template
from django.utils import timezone

from tournaments import attendance, starting
from tournaments.models import FEWEST_ENTRANTS, MOST_ENTRANTS, Tournament
from tournaments.overview import Overview

SECTIONS = ("when", "podium", "live", "table", "entrants", "acts")

Parts = dict[str, str]
"""By the id of the one element that each holds."""


def render_parts(overview: Overview) -> Parts:
    context = {
        "overview": overview,
        "tournament": overview.tournament,
        "fewest": FEWEST_ENTRANTS,
        "most": MOST_ENTRANTS,
    }
    card = get_template("tournaments/live/_match.html")
    cards = {f"match-{each.match.pk}": card.render({"card": each}) for each in overview.cards}
    sections = {name: get_template(f"tournaments/live/_{name}.html").render(context) for name in SECTIONS}
    return sections | cards


def render_bracket(overview: Overview, parts: Parts) -> str:
    """It holds every match's card. Its own shape never changes once the tournament has started."""
    phases = [
        (phase.name, [parts[f"match-{card.match.pk}"] if card else "" for card in phase.rows])
        for phase in overview.phases
    ]
    context = {"phases": phases, "tournament": overview.tournament}
    return get_template("tournaments/live/_bracket.html").render(context)


class Gone(Exception):
    """The tournament was hidden or deleted."""


@dataclass(frozen=True)
class News:
    source: list[object]
    """It holds for as long as these values do."""
    overview: Overview
    parts: Parts
    whole: str
    """The message for a page that has nothing yet."""
    changes: str
    """The message for a page that has the news before this."""


def read_news(tournament_id: str, last: News | None) -> News | None:
    """In the current language, which `last` must be in too. None if nothing has changed."""
    found = Tournament.objects.visible().filter(pk=tournament_id)
    tournament, now = found.first(), timezone.now()
    if tournament is None:
        raise Gone
    if (
        tournament.status == Tournament.Status.RUNNING
        and now - tournament.attended_at > attendance.NOTED_EVERY
    ):
        attendance.note(tournament_id, now)
    if starting.is_due(tournament, now):
        starting.start_if_due(tournament_id)
    # Accounts and pets change without touching the tournament.
    people = (
        "player__user__handle",
        "player__user__display_name",
        "player__user__is_active",
        "pet__status",
        "pet__adult",
        "pet__strip",
    )
    source = [tournament.version, *tournament.entries.order_by("pk").values_list(*people)]
    if last and last.source == source:
        return None
    overview = Overview(tournament)
    parts = render_parts(overview)
    whole = _message({name: parts[name] for name in SECTIONS} | {"bracket": render_bracket(overview, parts)})
    if last is None or last.parts.keys() != parts.keys():
        return News(source, overview, parts, whole, whole)
    changed = {name: html for name, html in parts.items() if html != last.parts[name]}
    return News(source, overview, parts, whole, _message(changed))


def _message(parts: Parts) -> str:
    return json.dumps({"type": "parts", "parts": parts})
