from datetime import timedelta

import pytest
from django.utils import timezone

from harness.factories import give_pet, make_pet
from pets.models import Pet
from pets.moves import move_of
from solo.daily.drawing import PETS


@pytest.fixture
def bundled(db):
    """The bundled pets' rows, without their files."""
    return {slug: make_pet(slug, source=Pet.Source.BUNDLED, move=move_of(slug)) for slug in PETS}


@pytest.fixture
def player(alice, bundled):
    give_pet(alice, bundled["spike"])
    return alice


@pytest.fixture
def wait(monkeypatch):
    """`wait(days=1)` moves Django's clock on from noon, so that no test meets midnight."""
    now = [timezone.now().replace(hour=12)]
    monkeypatch.setattr(timezone, "now", lambda: now[0])

    def skip(**delta):
        now[0] += timedelta(**delta)

    return skip
