from datetime import timedelta

import pytest
from django.utils import timezone


@pytest.fixture
def next_day(monkeypatch):
    """`next_day()` moves Django's clock on to the next day's noon, far from any midnight."""

    def skip():
        before = timezone.now
        ahead = timedelta(hours=36 - before().hour)
        monkeypatch.setattr(timezone, "now", lambda: before() + ahead)

    return skip
