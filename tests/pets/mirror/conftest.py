import pytest

from harness.factories import build_pet
from harness.feed import Feed
from pets.mirror import run
from pets.mirror.client import Patience
from pets.mirror.merging import upstream_fields
from pets.mirror.rows import parse_row
from pets.models import Pet
from pets.store import text_fields


@pytest.fixture
def feed(db, settings, monkeypatch, remembered_sheets):
    monkeypatch.setattr(run, "PATIENCE", Patience(first_wait=0))
    with Feed() as server:
        settings.FEED_URL, settings.MIRROR_MAX_PETS = server.url, 0
        yield server
    assert "counted" not in server.log


@pytest.fixture
def in_sync(feed):
    """`in_sync(n)` puts pet-0, pet-1… in the feed and in the catalogue, without the cost of their sheets."""

    def fill(how_many):
        rows = [parse_row(feed.add(f"pet-{number}")) for number in range(how_many)]
        fields = (
            text_fields(row.metadata) | {"license": "CC-BY-4.0"} | upstream_fields(row, "CC-BY-4.0")
            for row in rows
        )
        Pet.objects.bulk_create(build_pet(each["upstream_id"], source="mirror", **each) for each in fields)

    return fill
