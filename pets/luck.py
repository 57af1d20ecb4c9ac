"""The seed that a submitted pet's luck is hashed from, in place of the id that its publisher chose.

The seed belongs to the account, because one drawn for each pet could be rerolled: send twenty pets, and put the
real art on the luckiest. Accounts are cheap too, so every seed gives the same luck in total, and seeds differ
only in how they share it among the four stats.
"""

from itertools import count

from django.contrib.auth.base_user import AbstractBaseUser
from django.utils.crypto import salted_hmac

from pets.models import Pet
from pets.stats import explain_stats

SEED_LENGTH = 12
# What an id gets on average: nothing from the four jitters, and half of speed's further 0 to 20.
AVERAGE_LUCK = 10
TOLERANCE = 0.5


def seed_for(publisher: AbstractBaseUser) -> str:
    """The same every time. An earlier pet's seed comes first, so that a new SECRET_KEY rerolls nothing."""
    earlier = Pet.objects.filter(publisher=publisher.pk).exclude(luck_seed="")
    return earlier.values_list("luck_seed", flat=True).first() or _draw(publisher.pk)


def total_luck(seed: str) -> float:
    return sum(working.luck for working in explain_stats(seed, "", likes=0, downloads=0, views=0))


def _draw(account_id: int) -> str:
    candidates = (
        salted_hmac("pets.luck", f"{account_id}:{attempt}", algorithm="sha256").hexdigest()[:SEED_LENGTH]
        for attempt in count()
    )
    return next(seed for seed in candidates if abs(total_luck(seed) - AVERAGE_LUCK) < TOLERANCE)
