"""Making sure that a new site has pets to play with."""

import logging
import time
from contextlib import suppress

from django.conf import settings
from django.db import connection
from django.utils import timezone

from pets import store, tasks
from pets.bundled import PACKAGES_DIR
from pets.format import validate_path
from pets.models import MirrorRun, Pet

logger = logging.getLogger(__name__)

ENOUGH_TO_PLAY = 5
FEED_GRACE_SECONDS = 15


def seed_catalogue() -> None:
    """Start the first mirror run, and load the bundled pets if the feed cannot supply a new site."""
    try:
        if settings.FEED_URL:
            _give_the_feed_its_chance()
        # A site that has some bundled pets may have been stopped while it loaded them.
        wanted = not _playable() or Pet.objects.filter(source=Pet.Source.BUNDLED).exists()
        if wanted and (added := load_bundled_pets()):
            logger.info("Loaded %d bundled pets.", len(added))
    finally:
        connection.close()


def _playable() -> bool:
    return Pet.objects.safe()[:ENOUGH_TO_PLAY].count() == ENOUGH_TO_PLAY


def _give_the_feed_its_chance() -> None:
    deadline = time.monotonic() + FEED_GRACE_SECONDS
    ended = MirrorRun.objects.filter(started_at__gte=timezone.now(), finished_at__isnull=False)
    tasks.mirror_feed.delay()
    while not (_playable() or ended.exists()) and time.monotonic() < deadline:
        time.sleep(0.2)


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
