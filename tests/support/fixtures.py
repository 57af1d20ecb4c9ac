"""Fixtures that the tests of several apps share."""

from datetime import timedelta

import pytest
from django.core.cache import cache
from django.db.models.functions import Now
from django.utils import timezone

from arena.models import WebProcess
from community import models as community
from harness.factories import make_pet


@pytest.fixture
def pets(db):
    return [make_pet() for _ in range(6)]


@pytest.fixture
def wait(monkeypatch):
    """`wait(seconds)` moves Django's clock on. The web processes stay alive meanwhile."""

    def skip(seconds):
        before = timezone.now
        monkeypatch.setattr(timezone, "now", lambda: before() + timedelta(seconds=seconds))
        WebProcess.objects.update(seen_at=Now())

    return skip


@pytest.fixture
def cached_site_settings(db):
    """For a test that counts queries. A running site reads its settings only every few seconds."""
    cache.set(community.CACHE_KEY, community.SiteSettings(), None)
