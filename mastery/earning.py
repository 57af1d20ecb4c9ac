"""An achievement belongs to the earliest performance by which its steps were enough."""

from collections import defaultdict
from typing import Any

from accounts.models import User
from mastery.achievements import ACHIEVEMENTS, Achievement
from mastery.facts import Facts
from mastery.models import Earned, Performance, Step


def take_steps(performance: Performance, facts: Facts) -> None:
    user_id = performance.user_id
    steps = Step.objects.bulk_create(
        Step(performance=performance, user_id=user_id, achievement=slug, name=name)
        for slug, achievement in ACHIEVEMENTS.items()
        for name in achievement.steps_in(facts)
    )
    # One that a later round earned is looked at again, because past rounds are counted after newer ones.
    settled = Earned.objects.filter(user=user_id, performance__at__lte=performance.at)
    for slug in {step.achievement for step in steps} - set(settled.values_list("achievement", flat=True)):
        _review(user_id, ACHIEVEMENTS[slug])


def take_steps_back(performance: Performance) -> None:
    slugs = set(performance.steps.values_list("achievement", flat=True))
    performance.steps.all().delete()
    for slug in slugs & ACHIEVEMENTS.keys():
        _review(performance.user_id, ACHIEVEMENTS[slug])


def still_to_earn(user: User, earned: set[str]) -> list[tuple[Achievement, int]]:
    """Each with how far the account has come."""
    names: defaultdict[str, set[str]] = defaultdict(set)
    steps = Step.objects.filter(user=user, achievement__in=ACHIEVEMENTS.keys() - earned)
    for slug, name in steps.values_list("achievement", "name").distinct():
        names[slug].add(name)
    return [(each, each.measure(names[slug])) for slug, each in ACHIEVEMENTS.items() if slug not in earned]


def _review(user_id: int, achievement: Achievement) -> None:
    own: dict[str, Any] = {"user_id": user_id, "achievement": achievement.slug}
    steps = Step.objects.filter(**own).order_by("performance__at", "pk")
    names: set[str] = set()
    for name, performance_id in steps.values_list("name", "performance"):
        if name in names:
            continue
        names.add(name)
        if achievement.measure(names) >= achievement.needed:
            Earned.objects.update_or_create(**own, defaults={"performance_id": performance_id})
            return
    Earned.objects.filter(**own).delete()
