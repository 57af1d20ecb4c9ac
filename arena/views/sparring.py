"""The pets that a room's warm-up is against. The warm-up itself runs in the browser, and is not recorded."""

from accounts.models import Rarity
from arena.models import BotLevel
from arena.serializers import Json, cast_member
from pets.models import Pet


def sparring_partners() -> list[Json]:
    """Two, so that one of them is not the player's own pet."""
    pets = Pet.objects.safe().order_by("-overall", "pk")[:2]
    return [cast_member("Bot", min(BotLevel), pet, Rarity.COMMON, pet.stats) for pet in pets]
