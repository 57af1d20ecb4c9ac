"""The names that ratings go by. A tier's English name is also its id, in styles and in the API."""

from django.utils.translation import pgettext_lazy

PROVISIONAL_ROUNDS = 10
PROVISIONAL = "Provisional"
# Each tier's lowest rating. Anything below the last is `LOWEST_TIER`.
TIERS = {"Master": 2000, "Diamond": 1850, "Platinum": 1700, "Gold": 1550, "Silver": 1400}
LOWEST_TIER = "Bronze"
NAMES = {
    "Master": pgettext_lazy("tier", "Master"),
    "Diamond": pgettext_lazy("tier", "Diamond"),
    "Platinum": pgettext_lazy("tier", "Platinum"),
    "Gold": pgettext_lazy("tier", "Gold"),
    "Silver": pgettext_lazy("tier", "Silver"),
    "Bronze": pgettext_lazy("tier", "Bronze"),
    "Provisional": pgettext_lazy("tier", "Provisional"),
}


def tier_of(number: int) -> str:
    return next((name for name, lowest in TIERS.items() if number >= lowest), LOWEST_TIER)


def tier_name(tier: str) -> str:
    """In the reader's language."""
    return str(NAMES.get(tier, tier))
