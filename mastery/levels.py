"""The experience that each level takes, and the banner that it gives. static/mastery/banner.css draws them."""

from bisect import bisect_right
from dataclasses import dataclass

from django.utils.translation import gettext_lazy

# From level 1.
STARTS_AT = (0, 30, 90, 200, 380, 650, 1050, 1600, 2400, 3500)
TOP_LEVEL = len(STARTS_AT)
# By the level that first gives it.
BANNERS = {
    2: gettext_lazy("a white pennant"),
    4: gettext_lazy("a red swallowtail"),
    6: gettext_lazy("a blue standard"),
    8: gettext_lazy("a black and gold standard"),
    10: gettext_lazy("twin golden standards"),
}


@dataclass(frozen=True)
class Progress:
    experience: int

    @property
    def level(self) -> int:
        return bisect_right(STARTS_AT, self.experience)

    @property
    def is_top(self) -> bool:
        return self.level == TOP_LEVEL

    @property
    def to_next(self) -> int:
        return 0 if self.is_top else STARTS_AT[self.level] - self.experience

    @property
    def percent(self) -> int:
        """Of the way from this level to the next."""
        gained = self.experience - STARTS_AT[self.level - 1]
        return 100 if self.is_top else 100 * gained // (gained + self.to_next)
