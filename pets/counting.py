"""This site's own likes, downloads and views. An account counts once per pet; a visitor without one, never."""

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.db import transaction
from django.db.models import QuerySet

from pets.models import Engagement, Pet

Visitor = AbstractBaseUser | AnonymousUser


def has_counted(pet: Pet, user: Visitor, kind: Engagement.Kind) -> bool:
    return user.is_authenticated and _all(pet, kind).filter(user_id=user.pk).exists()


def count(pet: Pet, user: Visitor, kind: Engagement.Kind) -> Pet:
    """Returns the pet with its counts and stats as they now are."""
    if not (user.is_authenticated and pet.is_public) or has_counted(pet, user, kind):
        return pet
    with transaction.atomic():
        pet = Pet.objects.locked().get(pk=pet.pk)
        Engagement.objects.get_or_create(pet=pet, user_id=user.pk, kind=kind)
        _recount(pet, kind)
    return pet


@transaction.atomic
def unlike(pet: Pet, user: AbstractBaseUser) -> None:
    pet = Pet.objects.locked().get(pk=pet.pk)
    _all(pet, Engagement.Kind.LIKE).filter(user_id=user.pk).delete()
    _recount(pet, Engagement.Kind.LIKE)


def _all(pet: Pet, kind: Engagement.Kind) -> QuerySet[Engagement]:
    return Engagement.objects.filter(pet=pet, kind=kind)


def _recount(pet: Pet, kind: Engagement.Kind) -> None:
    field = f"local_{kind}s"
    setattr(pet, field, _all(pet, kind).count())
    pet.save(update_fields=[field])
