"""The one way that a validated package becomes a Pet, or replaces one."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from itertools import count
from typing import Any

from django.db import connection, transaction
from django.utils.translation import gettext as _

from foundation.errors import Refusal
from pets.files import Art, write_art
from pets.format import Finding, Metadata, Package
from pets.format.licences import publishes
from pets.format.limits import MAX_SLUG
from pets.models import BlockedSheet, Pet
from pets.moves import move_of

_ADVISORY_LOCK = int.from_bytes(b"pets")


class SheetBlocked(Refusal):
    def __init__(self) -> None:
        super().__init__(
            _("This sprite sheet was taken down by a moderator, and cannot be added again."), status=403
        )


class Duplicate(Refusal):
    """The message names the other pet only if it is public. Check `pet.is_visible_to` before linking it."""

    def __init__(self, pet: Pet) -> None:
        message = (
            _("This sprite sheet is already in the catalogue, as %(name)s (%(url)s).")
            % {"name": pet.name, "url": pet.get_absolute_url()}
            if pet.is_public
            else _("This sprite sheet is already submitted.")
        )
        super().__init__(message, status=409)
        self.pet = pet


def status_for(licence_id: str, *, review: bool = False) -> Pet.Status:
    """Where a licence puts a new pet. With `review`, nothing is published without a moderator."""
    if publishes(licence_id):
        return Pet.Status.PENDING_REVIEW if review else Pet.Status.PUBLISHED
    return Pet.Status.UNKNOWN_PROVENANCE if licence_id else Pet.Status.PENDING_REVIEW


def refuse_blocked(pixel_hash: str) -> None:
    if BlockedSheet.objects.filter(pixel_hash=pixel_hash).exists():
        raise SheetBlocked


def add_pet(package: Package, *, source: str, **fields: Any) -> Pet:
    """Add an operator's package, unless the site has its art. `fields` are as for `create_pet`."""
    _refuse_known(package.sheet.pixel_hash)  # before any file is written
    art = write_art(package)
    with one_at_a_time():
        _refuse_known(art.pixel_hash)
        return create_pet(package.metadata, art, source=source, **fields)


def _refuse_known(pixel_hash: str) -> None:
    refuse_blocked(pixel_hash)
    twins = Pet.objects.filter(pixel_hash=pixel_hash, listed=True).exclude(status=Pet.Status.WITHDRAWN)
    if twin := twins.public().first() or twins.first():
        raise Duplicate(twin)


def create_pet(
    metadata: Metadata, art: Art, *, source: str, warnings: Iterable[Finding] = (), **fields: Any
) -> Pet:
    """Call it inside `one_at_a_time`, after the source's own rule on duplicates.

    `fields` are further fields of the Pet, such as `publisher`. `status` defaults to the licence's.
    """
    refuse_blocked(art.pixel_hash)
    fields.setdefault("status", status_for(metadata.license))
    fields = text_fields(metadata) | _art_fields(art, warnings) | fields
    # From the id that its author gave it, so that the move is the same under a slug with a number added.
    fields.setdefault("move", move_of(fields.get("upstream_id") or metadata.id))
    return Pet.objects.create(slug=free_slug(metadata.id), source=source, **fields)


def replace_art(pet: Pet, art: Art, *, warnings: Iterable[Finding] = (), **fields: Any) -> Pet:
    """As `create_pet`, for a locked pet. Its slug, counts and owners stay, and whatever `fields` lacks."""
    refuse_blocked(art.pixel_hash)
    for name, value in (_art_fields(art, warnings) | fields).items():
        setattr(pet, name, value)
    pet.save()
    return pet


def text_fields(metadata: Metadata) -> dict[str, Any]:
    return {name: getattr(metadata, name) for name in Pet.TEXT_FIELDS} | {"tags": list(metadata.tags)}


def _art_fields(art: Art, warnings: Iterable[Finding]) -> dict[str, Any]:
    findings = [warning.as_json() for warning in warnings]
    return asdict(art) | {"findings": findings, "preview": "", "nine_row_sheet": ""}


def free_slug(wanted: str) -> str:
    """`wanted`, or else `wanted-2` and so on. It stays free only inside `one_at_a_time`."""
    numbers, slug = count(2), wanted
    while Pet.objects.filter(slug=slug).exists():
        suffix = f"-{next(numbers)}"
        slug = wanted[: MAX_SLUG - len(suffix)].rstrip("-") + suffix
    return slug


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """A transaction during which nobody else adds a pet, so that a free slug and new art stay so.

    Whatever changes several pets at once takes it too, so that the order of their row locks cannot matter.
    """
    with transaction.atomic():
        if connection.vendor == "postgresql":  # SQLite has one writer anyway
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_ADVISORY_LOCK])
        yield
