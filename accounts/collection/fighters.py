"""The pet that an account fights with."""

from django.utils.translation import gettext as _

from accounts.collection.replacements import give_what_is_owed
from accounts.models import OwnedPet, User
from foundation.errors import Refusal


def fighter_of(user: User) -> OwnedPet | None:
    """The remembered fighter if it can still fight, or else the best pet that can."""
    give_what_is_owed(user)
    return current_fighter(user)


def current_fighter(user: User) -> OwnedPet | None:
    """As `fighter_of`, but it gives nothing."""
    playable = user.collection.playable()
    # Asks the database, because a socket's `user` is as old as its connection.
    remembered = playable.filter(pk__in=User.objects.filter(pk=user.pk).values("fighter")).first()
    return remembered or playable.best_first().first()


def choose_fighter(user: User, owned_pet_id: int) -> OwnedPet:
    owned = user.collection.select_related("pet").filter(pk=owned_pet_id).first()
    if owned is None:
        raise Refusal(_("That pet is not in your collection."), status=403)
    if not owned.pet.is_playable:
        raise Refusal(_("That pet has left the catalogue, so it cannot fight."), status=409)
    User.objects.filter(pk=user.pk).update(fighter=owned)
    user.fighter = owned
    return owned
