"""Today's challenge, and how an account stands with it. Days are UTC."""

from dataclasses import dataclass
from datetime import date, timedelta

from django.contrib.auth.models import AnonymousUser
from django.utils import timezone

from accounts.models import User
from arena.engine import CURRENT_RULES
from solo.daily.drawing import draw
from solo.models import Challenge, Run


@dataclass(frozen=True)
class Today:
    challenge: Challenge
    best: Run | None
    """The account's entry on the board, once it has won."""
    streak: int


def todays_challenge() -> Challenge:
    day = timezone.localdate()
    return Challenge.objects.get_or_create(day=day, defaults={"rules": CURRENT_RULES, "design": draw(day)})[0]


def today_for(user: User | AnonymousUser) -> Today:
    challenge = todays_challenge()
    if not isinstance(user, User):
        return Today(challenge, None, 0)
    return Today(challenge, user.runs.filter(challenge=challenge, is_best=True).first(), streak_of(user))


def streak_of(user: User) -> int:
    """Days in a row with a win. Today's may still be to come."""
    won: set[date] = set(user.runs.filter(is_best=True).values_list("challenge", flat=True))
    today = timezone.localdate()
    last = today if today in won else today - timedelta(days=1)
    streak = 0
    while last - timedelta(days=streak) in won:
        streak += 1
    return streak
