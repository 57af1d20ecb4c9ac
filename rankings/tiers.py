"""The names that ratings go by."""

PROVISIONAL_ROUNDS = 10
PROVISIONAL = "Provisional"
# Each tier's lowest rating. Anything below the last is `LOWEST_TIER`.
TIERS = {"Master": 2000, "Diamond": 1850, "Platinum": 1700, "Gold": 1550, "Silver": 1400}
LOWEST_TIER = "Bronze"


def tier_of(number: int) -> str:
    return next((name for name, lowest in TIERS.items() if number >= lowest), LOWEST_TIER)
