"""What a publisher can do: send a pet, replace it, withdraw it."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import Any

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.db import transaction
from django.utils.translation import gettext as _

from foundation.errors import Refusal
from foundation.ratelimit import RateLimit
from pets import luck, store
from pets.files import read_file, write_art
from pets.format import Credits, Finding, Metadata, Options, Package, write_manifest
from pets.format.derived import small_sheets
from pets.format.licences import UNKNOWN
from pets.image_work import IMAGE_WORK
from pets.models import Pet
from pets.submissions import checking, signals
from pets.submissions.credits import changed_in_manifest, credits_of
from pets.submissions.uploads import Files

SUBMISSIONS = RateLimit("submissions", 20, 3600)

Status = Pet.Status
CREDITS = ("license", "author", "attribution")


def publish(
    package: Package,
    publisher: AbstractBaseUser,
    options: Options,
    warnings: Iterable[Finding] = (),
    replacing: Pet | None = None,
    stated: Credits | None = None,
) -> Pet:
    """Add a package that passed `checking.check` under `options`, or give it to the publisher's own pet.

    `stated` are the credits in its pet.json.
    """
    SUBMISSIONS.spend(publisher.pk)
    art = write_art(package, IMAGE_WORK.run(small_sheets, package.sheet.webp))
    with store.one_at_a_time():
        before = replacing and _own_locked(replacing, publisher)
        checking.refuse_repeat(art.pixel_hash, publisher, before)
        metadata, status = plan(package, publisher, before)
        fields: dict[str, Any] = {
            "status": status,
            "warnings": warnings,
            "stated_credits": asdict(stated or Credits()),
        }
        if before and before.pixel_hash == art.pixel_hash:
            if replacing and credits_of(replacing) != credits_of(before):
                raise Refusal(
                    _("The credits of %(name)s have just been changed. Look, and send it again.")
                    % {"name": before.name},
                    status=409,
                )
            fields["stated_credits"] = before.stated_credits | changed_in_manifest(
                before, stated or Credits()
            )
        if before:
            was, fields["status_reason"] = before.status, _lasting_reason(before)
            pet = store.replace_art(before, art, **store.text_fields(metadata) | fields)
            signals.pet_replaced.send(Pet, pet=pet, was=was)
        else:
            fields |= {
                "source": Pet.Source.SUBMISSION,
                "publisher": publisher,
                "luck_seed": luck.seed_for(publisher),
            }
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
    # A review covers the art together with its credits, so changing either needs another.
    already_cleared = same_art and same_art.is_playable and credits_of(same_art) == credits_of(metadata)
    # Under an unknown licence the publisher is saying that the art is not theirs.
    if not (same_art or metadata.author or metadata.license == UNKNOWN.id):
        metadata = replace(metadata, author=str(publisher))
    review = (
        settings.REVIEW_ALL_SUBMISSIONS
        or (replacing is not None and replacing.needs_approval)
        or (not already_cleared and checking.needs_review(pixel_hash, publisher))
    )
    return metadata, store.status_for(metadata.license, review=review)


def returns_through_review(pet: Pet) -> bool:
    """Whether, once withdrawn, it needs a moderator to come back as it is."""
    return bool(
        settings.REVIEW_ALL_SUBMISSIONS
        or pet.needs_approval
        or (pet.publisher and checking.needs_review(pet.pixel_hash, pet.publisher))
    )


def present_files(pet: Pet) -> Files:
    """What a replacement need not send again. This pet.json has no credits, which would cling to new art."""
    text = {name: getattr(pet, name) for name in Pet.TEXT_FIELDS if name not in CREDITS}
    manifest = write_manifest(Metadata(id=pet.slug, **text), pet.sheet_version, pet.playback)
    try:
        return Files(manifest=manifest, sheet=read_file(pet.sheet.name))
    except FileNotFoundError:
        return Files(manifest=manifest)  # replacing is how its publisher repairs a lost sheet


def _lasting_reason(pet: Pet) -> str:
    """Why a pet was turned away stays on it until a moderator decides again."""
    return pet.status_reason if pet.needs_approval else ""


@transaction.atomic
def withdraw(pet: Pet, publisher: AbstractBaseUser) -> Pet:
    """Take a pet off the site. Replacing it brings it back."""
    pet = _own_locked(pet, publisher)
    if (was := pet.status) != Status.WITHDRAWN:
        pet.status_reason = _lasting_reason(pet)
        pet.status, pet.withdrawn_from = Status.WITHDRAWN, was
        pet.save(update_fields=["status", "status_reason", "withdrawn_from"])
        signals.pet_withdrawn.send(Pet, pet=pet, was=was)
    return pet


def can_be_given(pet: Pet) -> bool:
    """The feed would undo an owner's changes to a mirrored pet."""
    return pet.source in (Pet.Source.IMPORT, Pet.Source.SUBMISSION)


def give(pet: Pet, publisher: AbstractBaseUser) -> None:
    """Make an account the publisher of a pet that the caller has locked. Its stats stay."""
    pet.publisher_id = publisher.pk
    pet.save()
    pet.submissions.create(
        publisher_id=publisher.pk,
        held_for_review=pet.needs_approval,
        license=pet.license,
        pixel_hash=pet.pixel_hash,
    )


def changeable_pet(slug: str, publisher: AbstractBaseUser) -> Pet:
    """Somebody else's pet is refused exactly as a missing one is."""
    return _changeable(Pet.objects.filter(slug=slug, publisher=publisher.pk).first())


def _own_locked(pet: Pet, publisher: AbstractBaseUser) -> Pet:
    return _changeable(Pet.objects.locked().filter(pk=pet.pk, publisher=publisher.pk).first())


def _changeable(pet: Pet | None) -> Pet:
    if pet is None:
        raise Refusal(_("You have published no pet with that id."), status=404)
    if pet.status == Status.TAKEN_DOWN:
        raise Refusal(
            _("%(name)s was taken down by a moderator, and cannot be changed.") % {"name": pet.name},
            status=403,
        )
    return pet
