from datetime import UTC, datetime

import pytest
from django.utils import timezone

from tests.support.rankings import veterans


@pytest.fixture
def cast(db):
    return veterans("ann", "ben", "cat", "dan")


@pytest.fixture
def clock(monkeypatch):
    """`clock("2026-02-03")` stops Django's clock there, in UTC."""

    def stop_at(text):
        monkeypatch.setattr(timezone, "now", lambda: datetime.fromisoformat(text).replace(tzinfo=UTC))

    return stop_at
