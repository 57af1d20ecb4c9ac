from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor
from typing import Any

from django import template
from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from pets.models import Pet
from rankings import boards, records, tiers
from rankings.models import Rating
from rankings.skill.formula import START

# The rating graph's grid: at most this many gaps, each of one of these sizes.
MOST_GAPS = 4
STEPS = (25, 50, 100, 200, 500, 1000)
register = template.Library()


@dataclass(frozen=True)
class Graph:
    points: str
    """For an SVG polyline."""
    marks: list[int]
    """The ratings of evenly spaced lines, from the top edge to the bottom one."""
    last_y: str


def graph_of(numbers: Sequence[int]) -> Graph:
    """It takes two numbers or more."""
    for step in STEPS:
        low, high = floor((min(numbers) - 1) / step) * step, ceil((max(numbers) + 1) / step) * step
        if high - low <= MOST_GAPS * step:
            break
    heights = [f"{100 * (high - number) / (high - low):.1f}" for number in numbers]
    points = " ".join(f"{100 * index / (len(numbers) - 1):.1f},{y}" for index, y in enumerate(heights))
    return Graph(points, list(range(high, low - 1, -step)), heights[-1])


register.filter("tier", tiers.tier_of)
register.filter("tier_name", tiers.tier_name)


@register.inclusion_tag("rankings/_badges.html")
def season_badges(player: User) -> dict[str, Any]:
    return {"places": records.badges(player)}


@register.inclusion_tag("rankings/_profile_rating.html")
def profile_rating(player: User, viewer: User | AnonymousUser) -> dict[str, Any]:
    rating = Rating.objects.filter(user=player).first()
    if rating is None or not (history := records.rating_history(player)):
        return {"is_own": player == viewer}
    numbers = [START] * (len(history) < records.RATINGS) + [point.number for point in history]
    return {
        "rating": rating,
        "rank": boards.rank_by_rating(rating),
        "history": history,
        "numbers": numbers,
        "best": max(numbers),
        "graph": graph_of(numbers),
    }


@register.inclusion_tag("rankings/_profile_records.html")
def profile_records(player: User, viewer: User | AnonymousUser) -> dict[str, Any]:
    """Whoever is looking sees the player's record against them first."""
    rivals = records.head_to_head(player)
    if rivals and isinstance(viewer, User) and viewer != player:
        rivals = records.head_to_head(player, viewer) + [each for each in rivals if each.rival != viewer]
    return {"player": player, "viewer": viewer, "rivals": rivals, "pets": records.results_by_pet(player)}


@register.inclusion_tag("rankings/_pet_record.html")
def pet_record(pet: Pet) -> dict[str, Any]:
    return {"pet": pet, "total": records.pet_total(pet), "best": records.best_players(pet)}
