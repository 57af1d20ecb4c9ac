"""This site's own likes, downloads and views, counted so that throwaway accounts cannot raise a pet's stats.

Each network gives a pet at most one of each. It counts in full once it comes from an established account. Until
then, all such networks count as one together. A visitor, the pet's publisher and a suspended account add nothing.
"""

import ipaddress
from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from foundation.ratelimit import network_of
from pets.models import Engagement, Pet

Visitor = AbstractBaseUser | AnonymousUser

# An account is established once it is this old and has confirmed its email address.
ESTABLISHED_AFTER = timedelta(days=3)
# Anybody can get a /48 for nothing, and with it 65,536 of the /64s that rate limits go by.
IPV6_PREFIX = 48


def has_counted(pet: Pet, user: Visitor, kind: Engagement.Kind) -> bool:
    return user.is_authenticated and _all(pet, kind).filter(user_id=user.pk).exists()


def count_request(request: HttpRequest, pet: Pet, kind: Engagement.Kind) -> Pet:
    return count(pet, request.user, kind, address=request.META.get("REMOTE_ADDR", ""))


def count(pet: Pet, user: Visitor, kind: Engagement.Kind, *, address: str = "") -> Pet:
    """Returns the pet with its counts and stats as they now are. Calls with no `address` share one network."""
    if not (user.is_authenticated and pet.is_public) or has_counted(pet, user, kind):
        return pet
    with transaction.atomic():
        pet = Pet.objects.locked().get(pk=pet.pk)
        pet.engagements.get_or_create(
            user_id=user.pk, kind=kind, defaults={"network": _network_hash(pet, address)}
        )
        _recount(pet, kind, may_fall=False)
    return pet


@transaction.atomic
def unlike(pet: Pet, user: AbstractBaseUser) -> None:
    pet = Pet.objects.locked().get(pk=pet.pk)
    _all(pet, Engagement.Kind.LIKE).filter(user_id=user.pk).delete()
    _recount(pet, Engagement.Kind.LIKE)


def like_note(pet: Pet, user: Visitor) -> str:
    """Why this account's like does not count in full, or nothing if it does or there is none."""
    if not user.is_authenticated:
        return ""
    like = _all(pet, Engagement.Kind.LIKE).filter(user_id=user.pk, counts_in_full=False)
    if not like.exists():
        return ""
    if user.pk == pet.publisher_id:
        return _("A like on your own pet does not count.")
    if like.filter(_network_has_counted()).exists():
        return _(
            "Your like is saved. A like from your network already counts, so it adds nothing to the total."
        )
    return _(
        "Your like is saved. Likes from new accounts count as one together. Yours will count in full once "
        "your email is confirmed and your account is %(days)s days old."
    ) % {"days": ESTABLISHED_AFTER.days}


def count_newly_established() -> None:
    """Give full weight to what accounts did before they were established."""
    _recount_each(set(_due_to_count(Engagement.objects.all()).values_list("pet", "kind")), may_fall=False)


def recount_for_account(instance: AbstractBaseUser, **signal: Any) -> None:
    """Call it in the transaction that deletes, suspends or reinstates an account.

    The pets are changed after the commit, because a takedown locks a pet and then its owners.
    """
    touched = list(Engagement.objects.filter(user_id=instance.pk).values_list("pet", "kind"))
    if touched:
        transaction.on_commit(lambda: _recount_each(touched), robust=True)


def _all(pet: Pet, kind: str) -> QuerySet[Engagement]:
    return Engagement.objects.filter(pet=pet, kind=kind)


def _network_hash(pet: Pet, address: str) -> str:
    """Keyed, and different for each pet, so that no address is stored."""
    network = network_of(address)
    if network != address and network.endswith("/64"):
        network = str(ipaddress.ip_network(network).supernet(new_prefix=IPV6_PREFIX))
    return salted_hmac("pets.counting", f"{pet.pk}:{network}", algorithm="sha256").hexdigest()[:16]


def _network_has_counted() -> Exists:
    same = {name: OuterRef(name) for name in ("pet", "kind", "network")}
    return Exists(Engagement.objects.filter(counts_in_full=True, **same))


def _due_to_count(engagements: QuerySet[Engagement]) -> QuerySet[Engagement]:
    return engagements.filter(
        ~_network_has_counted(),
        Q(pet__publisher=None) | ~Q(pet__publisher=F("user")),
        counts_in_full=False,
        user__is_active=True,
        user__date_joined__lte=timezone.now() - ESTABLISHED_AFTER,
        user__emailaddress__verified=True,
    )


def _recount_each(counts: Iterable[tuple[int, str]], *, may_fall: bool = True) -> None:
    for pet_id, kind in counts:
        with transaction.atomic():
            if pet := Pet.objects.locked().filter(pk=pet_id).first():
                _recount(pet, kind, may_fall=may_fall)


def _recount(pet: Pet, kind: str, *, may_fall: bool = True) -> None:
    """For a locked pet."""
    first_of_each_network = dict(_due_to_count(_all(pet, kind)).order_by("-pk").values_list("network", "pk"))
    Engagement.objects.filter(pk__in=first_of_each_network.values()).update(counts_in_full=True)
    counted = _all(pet, kind).exclude(user__is_active=False)
    waiting = counted.filter(~_network_has_counted(), counts_in_full=False).exclude(user=pet.publisher_id)
    field, total = f"local_{kind}s", counted.filter(counts_in_full=True).count() + waiting.exists()
    setattr(pet, field, total if may_fall else max(total, getattr(pet, field)))
    pet.save(update_fields=[field])
