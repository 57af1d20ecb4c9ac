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
        _refuse_our_own(arrival.art)
        for earlier in mirrored().filter(upstream_id=row.id).locked():
            unlisted += earlier.listed
            earlier.listed = False
            if earlier.slug == row.metadata.id:
                earlier.slug = store.free_slug(slugify(f"{earlier.slug[:50]}-retired"))
            earlier.save()
        store.create_pet(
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
        if pet.status in merging.FROZEN:
            raise Unusable("a moderator has turned it down")
        if arrival.art.pixel_hash != pet.pixel_hash:
            if merging.was_approved_by_hand(pet):
                raise Unusable("a moderator approved its earlier art, which it keeps")
            _refuse_our_own(arrival.art)
        store.replace_art(pet, arrival.art, warnings=arrival.warnings, upstream_sheet_url=row.sheet_url)


def _refuse_our_own(art: Art) -> None:
    """Two sites that mirror each other would otherwise copy a pet for ever. The feed's own duplicates stay."""
    ours = Pet.objects.public().exclude(source=Pet.Source.MIRROR)
    if twin := ours.filter(pixel_hash=art.pixel_hash).first():
        raise store.Duplicate(twin)
