import pytest

from tests.arena.game.bout import Rules


@pytest.fixture
def rules():
    return Rules()
