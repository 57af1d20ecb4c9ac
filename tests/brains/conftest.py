import pytest

from brains import ladder
from harness.factories import make_pet


@pytest.fixture
def house(db):
    """The bosses, with a pet to stand in for theirs."""
    make_pet()
    ladder.open_ladder("default")
