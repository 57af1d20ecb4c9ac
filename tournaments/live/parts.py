"""The live parts of a tournament's page, as HTML. They are the same for everyone, so each is rendered once."""

from django.template.loader import get_template

from tournaments.models import FEWEST_ENTRANTS, MOST_ENTRANTS
from tournaments.overview import Overview

SECTIONS = ("when", "podium", "live", "entrants", "acts")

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
    stages = [
        (stage.name, [parts[f"match-{card.match.pk}"] if card else "" for card in stage.rows])
        for stage in overview.stages
    ]
    context = {"stages": stages, "tournament": overview.tournament}
    return get_template("tournaments/live/_bracket.html").render(context)
