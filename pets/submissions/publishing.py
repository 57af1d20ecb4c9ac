"""What a publisher can do: send a pet, replace it, withdraw it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.db import transaction

from foundation.errors import Refusal
from foundation.ratelimit import RateLimit
from pets import store
from pets.files import write_art
from pets.format import Finding, Metadata, Options, Package
from pets.models import Pet
from pets.submissions import known_sheets, signals

SUBMISSIONS = RateLimit("submissions", 20, 3600)

Status = Pet.Status
_AWAITS_A_MODERATOR = (Status.PENDING_REVIEW, Status.UNKNOWN_PROVENANCE, Status.REJECTED)


def publish(
    package: Package,
    publisher: AbstractBaseUser,
    options: Options,
    warnings: Iterable[Finding] = (),
    replacing: Pet | None = None,
) -> Pet:
    """Add a package that passed `checking.check` under `options`, or give it to the publisher's own pet."""
    SUBMISSIONS.spend(publisher.pk)
    art = write_art(package)
    with store.one_at_a_time():
        before = replacing and _own_locked(replacing, publisher)
        known_sheets.refuse_repeat(art.pixel_hash, publisher, before)
        metadata, status = plan(package, publisher, before)
        fields: dict[str, Any] = {"status": status, "status_reason": "", "warnings": warnings}
        if before:
            pet = store.replace_art(before, art, **store.text_fields(metadata) | fields)
            signals.pet_replaced.send(Pet, pet=pet, was=before.status)
        else:
            fields |= {"source": Pet.Source.SUBMISSION, "publisher": publisher}
            pet = store.create_pet(metadata, art, **fields)
        pet.submissions.create(
            publisher_id=publisher.pk,
            held_for_review=status != Status.PUBLISHED,
            license=pet.license,
            pixel_hash=pet.pixel_hash,
            manifest_sha256=options.manifest_sha256.strip().lower(),
            spritesheet_sha256=options.spritesheet_sha256.strip().lower(),
        )
    return pet


def plan(package: Package, publisher: AbstractBaseUser, replacing: Pet | None) -> tuple[Metadata, Status]:
    """The text that a package would be stored with, and the state that it would enter."""
    metadata, pixel_hash = package.metadata, package.sheet.pixel_hash
    same_art = replacing if replacing and replacing.pixel_hash == pixel_hash else None
    if same_art and not metadata.license:
        # A licence covers the art that it was given for, so only then does it carry over.
        attribution = metadata.attribution or same_art.attribution
        metadata = replace(metadata, license=same_art.license, attribution=attribution)
    if replacing and not metadata.author:
        metadata = replace(metadata, author=replacing.author)
    review = (
        settings.REVIEW_ALL_SUBMISSIONS
        or (replacing is not None and replacing.status in _AWAITS_A_MODERATOR)
        or (not (same_art and same_art.is_playable) and known_sheets.needs_review(pixel_hash, publisher))
    )
    return metadata, store.status_for(metadata.license, review=review)


@transaction.atomic
def withdraw(pet: Pet, publisher: AbstractBaseUser) -> Pet:
    """Take a pet off the site. Replacing it brings it back."""
    pet = _own_locked(pet, publisher)
    if (was := pet.status) != Status.WITHDRAWN:
        pet.status, pet.status_reason = Status.WITHDRAWN, ""
        pet.save(update_fields=["status", "status_reason"])
        signals.pet_withdrawn.send(Pet, pet=pet, was=was)
    return pet


def changeable_pet(slug: str, publisher: AbstractBaseUser) -> Pet:
    """Somebody else's pet is refused exactly as a missing one is."""
    return _changeable(Pet.objects.filter(slug=slug, publisher=publisher.pk).first())


def _own_locked(pet: Pet, publisher: AbstractBaseUser) -> Pet:
    return _changeable(Pet.objects.locked().filter(pk=pet.pk, publisher=publisher.pk).first())


def _changeable(pet: Pet | None) -> Pet:
    if pet is None:
        raise Refusal("You have published no pet with that id.", status=404)
    if pet.status == Status.TAKEN_DOWN:
        raise Refusal(f"{pet.name} was taken down by a moderator, and cannot be changed.", status=403)
    return pet
