from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from harness.factories import build_pet, make_pet
from pets.models import Pet
from pets.stats import STAT_NAMES

pytestmark = pytest.mark.django_db


def shown(client, query=None):
    return [pet.slug for pet in client.get("/pets", query).context["page"]]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("咕", {"gudong"}),
        ("うさぎ", {"gudong"}),
        ("고양", {"cafe"}),
        ("CAFÉ", {"cafe"}),
        ("cafe\u0301", {"cafe"}),
        ("ｃａｆｅ", {"cafe"}),
        ("кот", {"cafe"}),
        ("  ada   retro ", {"gudong"}),
        ("#retro", {"gudong"}),
        ("＃Retro @ada", {"gudong"}),
        ("#", set()),
        ("ada café", set()),
        ("100%", {"cafe"}),
        ("%", {"cafe"}),
        ("_", set()),
        ("ada\0", {"gudong"}),
    ],
)
def test_search_finds_any_script_in_any_case_and_takes_wildcards_literally(client, query, found):
    make_pet("gudong", name="咕咚", description="王冠をかぶったうさぎです", author="Ada", tags=["retro"])
    make_pet("cafe", name="Café", description="100% КОТ 고양이")
    assert set(shown(client, {"q": query})) == found


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ({"tag": "cat"}, {"a", "b"}),
        ({"tag": ["Cat", "猫"]}, {"a"}),
        ({"tag": "#cat"}, {"a", "b"}),
        ({"tag": "ca"}, set()),
        ({"kind": "object"}, {"b"}),
        ({"license": "MIT"}, {"a"}),
        ({"author": "Ada & Co"}, {"a"}),
        ({"tag": "cat", "kind": "animal", "license": "CC0-1.0"}, set()),
        ({}, {"a", "b"}),
        ({"tag": "nsfw"}, {"adult"}),
    ],
)
def test_filters_combine(client, query, found):
    make_pet("a", tags=["cat", "猫"], kind="animal", license="MIT", author="Ada & Co")
    make_pet("b", tags=["cat"], kind="object")
    make_pet("adult", tags=["cat", "nsfw"])
    assert set(shown(client, query)) == found


@pytest.mark.parametrize(
    ("sort", "field", "value"),
    [
        ("new", "uploaded_at", datetime(2100, 1, 1, tzinfo=UTC)),
        ("popular", "local_likes", 1),
        ("views", "upstream_views", 1),
        *((stat, stat, 51) for stat in (*STAT_NAMES, "overall")),
    ],
)
def test_each_order_puts_its_best_first(client, sort, field, value):
    make_pet("first")
    make_pet("best", **{field: value})
    make_pet("last")
    assert shown(client, {"sort": sort}) == ["best", "last", "first"]


def test_only_public_pets_and_their_tags_are_shown(client):
    make_pet("dropped", listed=False, tags=["secret"])
    for status in Pet.Status:
        make_pet(status.value, status=status, tags=[] if status == "published" else ["secret"])
    assert shown(client) == ["published"]
    assert "secret" not in client.get("/pets").text


def test_pages_keep_the_filters_and_hold_each_pet_once(client):
    Pet.objects.bulk_create(build_pet(tags=["cat"]) for _ in range(65))
    query = {"tag": "cat", "sort": "popular", "show": 30}
    assert "?tag=cat&amp;sort=popular&amp;show=30&amp;page=2" in client.get("/pets", query).text
    assert len({slug for page in (1, 2, 3) for slug in shown(client, query | {"page": page})}) == 65


@pytest.mark.usefixtures("cached_site_settings")
def test_the_number_of_queries_does_not_grow_with_the_pets(client):
    counts = []
    for more in (1, 70):
        Pet.objects.bulk_create(build_pet() for _ in range(more))
        for path in ("/pets?q=pet", "/api/pets?pageSize=60"):
            with CaptureQueriesContext(connection) as queries:
                client.get(path)
            counts.append(len(queries))
    assert counts[:2] == counts[2:]


@pytest.mark.parametrize(
    "query", ["sort=%00", "page=-1", "page=" + "9" * 30, "show=1000000", "tag=%00&kind=%00", "tag=&q="]
)
def test_a_mangled_link_still_shows_pets(client, query):
    make_pet("mochi")
    assert "/pets/mochi" in client.get(f"/pets?{query}").text


def test_a_grid_loads_strips_and_keeps_text_as_text(client):
    pet = make_pet(name='<3 "&', tags=['"><i>'])
    page = client.get("/pets", {"q": "<3"}).text
    assert pet.strip_url in page
    assert pet.sheet_url not in page
    assert "&lt;3 &quot;&amp;" in page
    assert "<i>" not in page


def test_each_kind_of_emptiness_is_explained(client):
    assert "first pets are hatching" in client.get("/pets").text
    make_pet(status=Pet.Status.PENDING_REVIEW, added_at=timezone.now() - timedelta(hours=1))
    assert "No pet is public yet" in client.get("/pets").text
    assert "No pet matches" in client.get("/pets?q=zzz").text
