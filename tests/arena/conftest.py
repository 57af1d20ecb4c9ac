from datetime import timedelta

import pytest
from django.utils import timezone

from harness.factories import make_pet


@pytest.fixture
def pets(db):
    return [make_pet() for _ in range(6)]


@pytest.fixture
def wait(monkeypatch):
    """`wait(seconds)` moves Django's clock on."""

    def skip(seconds):
        before = timezone.now
        monkeypatch.setattr(timezone, "now", lambda: before() + timedelta(seconds=seconds))

    return skip
