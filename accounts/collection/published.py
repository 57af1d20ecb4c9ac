"""The common copy that a publisher gets of each of their pets.

It was free, so it is never exchanged for another pet. While its pet is not public it cannot fight, and when the
pet comes back the same copy does.
"""

from collections.abc import Collection
from typing import Any

from accounts.models import OwnedPet
from pets.models import Pet


def give_publisher_a_copy(instance: Pet, update_fields: Collection[str] | None, **signal: Any) -> None:
    """Follows every save of a pet, so that it does not matter who made the pet public, or how."""
    may_have_changed = update_fields is None or "status" in update_fields
    if may_have_changed and instance.publisher_id and instance.is_public:
        OwnedPet.objects.get_or_create(
            owner_id=instance.publisher_id, pet=instance, origin=OwnedPet.Origin.PUBLISHED
        )
