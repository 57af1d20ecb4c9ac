from pets.models.engagement import Engagement
from pets.models.lineups import StoredLineup
from pets.models.mirror import MirrorRun, SkippedPet
from pets.models.pet import BlockedSheet, Pet, PetQuerySet
from pets.submissions.models import ApiToken, Draft, Submission

__all__ = [
    "ApiToken",
    "BlockedSheet",
    "Draft",
    "Engagement",
    "MirrorRun",
    "Pet",
    "PetQuerySet",
    "SkippedPet",
    "StoredLineup",
    "Submission",
]
