"""Weeks and seasons, in UTC. A week starts on Monday, and a season is a calendar month."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta


@dataclass(frozen=True)
class Period:
    key: str
    """Such as 2026-W07 or 2026-02. Keys of one kind sort in the order of time."""
    starts_at: datetime
    ends_at: datetime


def week_of(moment: datetime) -> Period:
    day = _midnight(moment)
    monday = day - timedelta(days=day.weekday())
    return Period(f"{monday:%G-W%V}", monday, monday + timedelta(weeks=1))


def season_of(moment: datetime) -> Period:
    first = _midnight(moment).replace(day=1)
    return Period(f"{first:%Y-%m}", first, (first + timedelta(days=31)).replace(day=1))


def season_named(key: str) -> Period:
    return season_of(datetime.strptime(key, "%Y-%m").replace(tzinfo=UTC))


def _midnight(moment: datetime) -> datetime:
    return moment.astimezone(UTC).replace(hour=0, minute=0, second=0, microsecond=0)
