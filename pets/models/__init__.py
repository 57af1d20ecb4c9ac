from pets.models.engagement import Engagement
from pets.models.mirror import MirrorRun, SkippedPet
from pets.models.pet import BlockedSheet, Pet, PetQuerySet

__all__ = ["BlockedSheet", "Engagement", "MirrorRun", "Pet", "PetQuerySet", "SkippedPet"]
