from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import pgettext_lazy

from rankings.models.listing import Listed
from rankings.periods import Period, season_named

# The worst rank that earns each badge.
BADGES = {
    1: pgettext_lazy("season badge", "Champion"),
    2: pgettext_lazy("season badge", "Runner-up"),
    3: pgettext_lazy("season badge", "Third place"),
    10: pgettext_lazy("season badge", "Top 10"),
    100: pgettext_lazy("season badge", "Top 100"),
}


def badge_for(rank: int) -> str:
    return next((str(name) for worst, name in BADGES.items() if rank <= worst), "")


class PeriodScore(Listed):
    """The sum of an account's ledger entries in one week or one season."""

    period = models.CharField(max_length=8, help_text="A week such as 2026-W07, or a month such as 2026-02.")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    points = models.IntegerField(default=0)
    wins = models.IntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "period"], name="one_score_per_period")]
        indexes = [
            models.Index(
                fields=["period", "-points", "-wins", "user"],
                condition=Q(is_listed=True, points__gt=0),
                name="period_board",
            )
        ]

    def __str__(self) -> str:
        return f"{self.points} points in {self.period}"


class Season(models.Model):
    """A calendar month in which somebody earned points."""

    month = models.CharField(max_length=7, primary_key=True, help_text="Such as 2026-02.")
    closed_at = models.DateTimeField(null=True)
    needs_correcting = models.BooleanField(default=False, help_text="Its points changed after it closed.")
    players = models.PositiveIntegerField(default=0, help_text="How many its archive ranked.")

    class Meta:
        ordering = ["-month"]

    def __str__(self) -> str:
        return f"{self.period.starts_at:%B %Y}"

    def get_absolute_url(self) -> str:
        return reverse("rankings:archive", args=[self.month])

    @property
    def name(self) -> str:
        return date_format(self.period.starts_at, "YEAR_MONTH_FORMAT")

    @property
    def period(self) -> Period:
        return season_named(self.month)


class SeasonPlace(Listed):
    """A row of a closed season's archive."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="places")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    rank = models.PositiveIntegerField()
    points = models.IntegerField()
    wins = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "season"], name="one_place_per_season")]
        indexes = [
            models.Index(
                fields=["season", "-points", "-wins", "user"],
                condition=Q(is_listed=True),
                name="archive_board",
            )
        ]

    def __str__(self) -> str:
        return f"#{self.rank} in {self.season_id}"

    @property
    def badge(self) -> str:
        return badge_for(self.rank)
