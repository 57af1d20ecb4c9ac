"""Closing seasons. What is due follows from the date and the database, so downtime only delays it."""

import logging
from datetime import timedelta

from django.db import connection, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from rankings.models import PeriodScore, Season, SeasonPlace
from rankings.periods import season_of

logger = logging.getLogger(__name__)

# Points that were credited just before midnight may commit just after it.
GRACE = timedelta(minutes=2)

# One statement, because SQLite lets nothing else write meanwhile. Whoever already has a place keeps one when the
# archive is corrected, even if their account has since been suspended or deleted.
RANK_SCORES = """
INSERT INTO rankings_seasonplace (season_id, user_id, points, wins, is_listed, rank)
SELECT %(month)s, user_id, points, wins, is_listed, rank FROM (
    SELECT *, RANK() OVER (ORDER BY points DESC) AS rank FROM (
        SELECT user_id, points, wins, is_listed FROM rankings_periodscore AS score
        WHERE period = %(month)s AND points > 0 AND (is_listed OR EXISTS (
            SELECT 1 FROM rankings_seasonplace WHERE user_id = score.user_id AND season_id = %(month)s
        ))
        UNION ALL
        SELECT user_id, points, wins, is_listed FROM rankings_seasonplace
        WHERE user_id IS NULL AND season_id = %(month)s
    ) AS entrants
) AS ranked
WHERE user_id IS NOT NULL
ON CONFLICT (user_id, season_id) DO UPDATE SET points = excluded.points, wins = excluded.wins, rank = excluded.rank
"""


def close_due() -> None:
    """Safe to call twice, or from two workers at once."""
    for month in _due().order_by("month").values_list("pk", flat=True):
        with transaction.atomic():
            if season := _due().select_for_update(no_key=True).filter(pk=month).first():
                _archive(season)


def _due() -> QuerySet[Season]:
    over = Season.objects.filter(month__lt=season_of(timezone.now() - GRACE).key)
    return over.filter(Q(closed_at=None) | Q(needs_correcting=True))


def _archive(season: Season) -> None:
    scored = PeriodScore.objects.filter(period=season.month, user=OuterRef("user"), points__gt=0)
    SeasonPlace.objects.filter(season=season, user__isnull=False).exclude(Exists(scored)).delete()
    with connection.cursor() as cursor:
        cursor.execute(RANK_SCORES, {"month": season.month})
    logger.info("%s the season of %s", "Corrected" if season.closed_at else "Closed", season)
    season.closed_at, season.needs_correcting = season.closed_at or timezone.now(), False
    season.players = season.places.count()
    season.save()
