"""Turning a sheet that has arrived into a new pet, or into new art for a known one."""

from dataclasses import dataclass

from pets import store
from pets.files import Art
from pets.format import Finding, slugify
from pets.mirror import merging
from pets.mirror.addresses import share_url
from pets.mirror.checks import policy_licence
from pets.mirror.client import Unusable
from pets.mirror.rows import Row
from pets.mirror.sweep import mirrored
from pets.models import Pet


@dataclass(frozen=True)
class Arrival:
    art: Art
    warnings: tuple[Finding, ...]


def add(row: Row, arrival: Arrival) -> int:
    """Add the pet. An earlier one with its id makes way; returns how many that unlisted."""
    licence, unlisted = policy_licence(), 0
    with store.one_at_a_time():
        for earlier in mirrored().filter(upstream_id=row.id).locked():
            unlisted += earlier.listed
            earlier.listed = False
            if earlier.slug == row.metadata.id:
                earlier.slug = store.free_slug(slugify(f"{earlier.slug[:50]}-retired"))
            earlier.save()
        store.add_stored_pet(
            merging.licensed(row, licence),
            arrival.art,
            source=Pet.Source.MIRROR,
            warnings=arrival.warnings,
            upstream_url=share_url(row.id),
            **merging.upstream_fields(row, licence),
        )
    return unlisted


def redraw(pet: Pet, row: Row, arrival: Arrival) -> None:
    with store.one_at_a_time():
        pet = Pet.objects.locked().get(pk=pet.pk)
        if merging.was_approved_by_hand(pet) and arrival.art.pixel_hash != pet.pixel_hash:
            raise Unusable("a moderator approved its earlier art, which it keeps")
        store.replace_art(pet, arrival.art, warnings=arrival.warnings, upstream_sheet_url=row.sheet_url)
