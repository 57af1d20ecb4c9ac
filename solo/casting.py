"""Finds the catalogue pets that play a trial's parts. A pet gives a part its name and looks, and nothing else."""

import zlib
from collections.abc import Iterable
from functools import cache

from django.db.models import Case, When
from django.utils.translation import gettext as _

from foundation.errors import Refusal
from pets.models import Pet
from pets.moves import move_of

STAND_INS_A_MOVE = 6


def pets_for(ids: Iterable[str]) -> dict[str, Pet]:
    """The bundled pets with these ids. For any that the site lacks, one of its oldest pets with that move stands in."""
    wanted = set(ids)
    found = {pet.slug: pet for pet in Pet.objects.safe().filter(source=Pet.Source.BUNDLED, slug__in=wanted)}

    @cache
    def stand_ins(move: str) -> list[Pet]:
        this_move_first = Case(When(move=move, then=0), default=1)
        oldest = list(Pet.objects.safe().order_by(this_move_first, "pk")[:STAND_INS_A_MOVE])
        return [pet for pet in oldest if pet.move == move] or oldest

    for missing in wanted - found.keys():
        if not (pets := stand_ins(move_of(missing))):
            raise Refusal(
                _("This arena is still fetching its first pets. Try again in a moment."), status=503
            )
        found[missing] = pets[zlib.crc32(missing.encode()) % len(pets)]
    return found
