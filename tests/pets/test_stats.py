import json
from dataclasses import asdict
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.factories import make_pet
from pets.models import Pet
from pets.stats import Stats, compute_stats, explain_stats

VECTORS = json.loads(Path(__file__).with_name("stats-vectors.json").read_text("utf-8"))
counts = st.integers(0, 10**9)


@pytest.mark.parametrize("case", VECTORS, ids=lambda case: f"{case['id']}-{case['likes']}")
def test_stats_match_an_independent_implementation(case):
    stats = compute_stats(
        case["id"], case["name"], **{key: case[key] for key in ("likes", "downloads", "views")}
    )
    assert asdict(stats) | {"overall": stats.overall} == case["stats"]


@given(st.text(), st.text(), counts, counts, counts)
def test_the_parts_of_a_stat_add_up_to_it(pet_id, name, likes, downloads, views):
    for working in explain_stats(pet_id, name, likes=likes, downloads=downloads, views=views):
        assert 1 <= working.value <= 99
        assert abs(min(working.base + working.earned + working.luck, 99) - working.value) <= 0.5001


def test_overall_rounds_a_half_up():
    assert Stats(2, 2, 3, 3).overall == 3


def test_a_boost_is_held_to_99():
    assert Stats(10, 90, 81, 99).boosted(18) == Stats(28, 99, 99, 99)


@pytest.mark.parametrize("update_fields", [None, ["name"]])
def test_renaming_a_pet_refreshes_its_stats_and_its_search_text(db, update_fields):
    pet = make_pet("x")
    pet.name = "Zoë"
    pet.save(update_fields=update_fields)
    stored = Pet.objects.get(search_text__contains="zoe")
    assert stored.stats == compute_stats("x", "Zoë", likes=0, downloads=0, views=0)
    assert stored.overall == stored.stats.overall
