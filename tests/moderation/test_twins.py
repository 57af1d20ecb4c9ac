import pytest

from harness.factories import make_pet
from moderation.admin.pets import fingerprint_of


def decide(desk, decision, pets):
    seen = {f"seen-{pet.pk}": fingerprint_of(pet) for pet in pets}
    ids = ",".join(str(pet.pk) for pet in pets)
    page = desk.post(f"/admin/pets/pet/{decision}/?ids={ids}", {"reason": "Stolen", **seen}, follow=True)
    return [str(message) for message in page.context["messages"]]


@pytest.fixture
def twins(db):
    return [make_pet(f"twin-{number}", pixel_hash="p1:same") for number in range(3)]


def test_a_takedown_and_a_restore_name_the_twins_that_are_down(desk, twins):
    for decision in ("take_down", "restore"):
        assert (
            "2 other pets with the same sheet are taken down: twin-1, twin-2"
            in decide(desk, decision, twins[:1])[1]
        )


def test_taking_down_all_twins_at_once_counts_them_all(desk, twins):
    assert decide(desk, "take_down", twins) == ["Taken down: 3 pets."]
