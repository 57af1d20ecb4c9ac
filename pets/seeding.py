"""Making sure that a new site has pets to play with."""

import logging
from contextlib import suppress

from django.db import connection

from pets import store
from pets.bundled import PACKAGES_DIR
from pets.format import validate_path
from pets.models import Pet

logger = logging.getLogger(__name__)

ENOUGH_TO_PLAY = 5


def seed_catalogue() -> None:
    """Start the first mirror run, and load the bundled pets if the feed cannot supply a new site."""
    try:
        if Pet.objects.public().count() < ENOUGH_TO_PLAY:
            logger.info("Loaded %d bundled pets.", len(load_bundled_pets()))
    finally:
        connection.close()


def load_bundled_pets() -> list[Pet]:
    """Add the bundled pets that the site lacks, and return those."""
    present = set(Pet.objects.filter(source=Pet.Source.BUNDLED).values_list("slug", flat=True))
    added = []
    for manifest in sorted(PACKAGES_DIR.glob("*/pet.json")):
        if manifest.parent.name in present:
            continue
        report = validate_path(manifest.parent)
        if report.package is None:
            raise ValueError(f"The bundled pet {manifest.parent} is damaged: {report.errors[0].message}")
        with suppress(store.Duplicate, store.SheetBlocked):
            added.append(store.add_pet(report.package, source=Pet.Source.BUNDLED))
    return added
