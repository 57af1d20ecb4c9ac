"""Fixtures that the tests of several apps share."""

from datetime import timedelta

import pytest
from django.db.models.functions import Now
from django.utils import timezone

from arena.models import WebProcess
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
