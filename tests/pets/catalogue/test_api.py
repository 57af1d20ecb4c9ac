import io
import zipfile
from datetime import UTC, datetime

import pytest
from django.test import Client

from harness.factories import build_pet, make_pet, store_pet
from pets.format import sha256
from pets.models import Engagement, Pet

pytestmark = pytest.mark.django_db

FEED_KEYS = {
    *("id", "displayName", "description", "spritesheetPath", "spriteVersionNumber", "kind", "tags"),
    *("ownerId", "ownerHandle", "ownerName", "uploadedAt"),
    *("viewCount", "downloadCount", "likeCount", "commentCount"),
    *("spritesheetUrl", "posterUrl", "previewUrl", "shareImageUrl", "downloadUrl"),
}

PICTURES = {
    "spritesheet": "spritesheetUrl",
    "poster": "posterUrl",
    "preview": "previewUrl",
    "share-image": "shareImageUrl",
}


def test_a_pet_has_the_feeds_fields_working_urls_and_true_hashes(client, alice):
    store_pet(publisher=alice)
    pet = client.get("/api/pets/mochi").json()["pet"]
    assert client.get("/api/pets").json() == {
        "pets": [pet],
        "page": 1,
        "pageSize": 30,
        "total": 1,
        "totalPages": 1,
    }
    assert FEED_KEYS | {"license", "attribution"} <= set(pet)
    assert set(pet["stats"]) == {"power", "speed", "defense", "stamina", "overall"}
    assert pet["ownerHandle"] == "alice"
    assert alice.email not in str(pet)
    for key in ("spritesheetUrl", "posterUrl", "previewUrl", "shareImageUrl"):
        assert client.get(pet[key])["Content-Type"].startswith("image/")
    archive = zipfile.ZipFile(io.BytesIO(client.get(pet["downloadUrl"]).content))
    assert {name: sha256(archive.read(name)) for name in archive.namelist()} == {
        "pet.json": pet["manifestSha256"],
        "spritesheet.webp": pet["spritesheetSha256"],
    }


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("", ["b", "a"]),
        ("sort=popular", ["a", "b"]),
        ("sort=discussed&kind=&q=&version=&uploadedAfter=", ["b", "a"]),
        ("page=&pageSize=&sort=&content=&tag=", ["b", "a"]),
        ("author=Anonymous", ["a"]),
        ("author=Ada", ["b"]),
        pytest.param("q=" + "x" * 60_000, [], id="a very long word"),
        ("sort=random&tag=cat&tag=old", ["a"]),
        ("q=猫", ["a"]),
        ("kind=object", ["b"]),
        ("kind=all", ["b", "a"]),
        ("license=mit", ["b"]),
        ("version=2", ["b"]),
        ("uploadedAfter=2026-02-01", ["b"]),
        ("uploadedAfter=2026-01-01T00:00:00.000Z", ["b"]),
        ("content=all&tag=cat", ["adult", "b", "a"]),
        ("pageSize=1&page=2", ["a"]),
        ("page=" + "9" * 30, []),
    ],
)
def test_the_list_takes_the_feeds_parameters(client, query, ids):
    make_pet(
        "a", name="猫", tags=["cat", "old"], upstream_likes=5, uploaded_at=datetime(2026, 1, 1, tzinfo=UTC)
    )
    later = {"uploaded_at": datetime(2026, 3, 1, tzinfo=UTC)}
    make_pet("b", tags=["cat"], author="Ada", kind="object", license="MIT", sheet_version=2, **later)
    make_pet("adult", tags=["cat", "nsfw"], **later)
    make_pet("hidden", tags=["cat"], status=Pet.Status.PENDING_REVIEW)
    assert [pet["id"] for pet in client.get(f"/api/pets?{query}").json()["pets"]] == ids


@pytest.mark.parametrize(
    "query",
    [
        "pageSize=61",
        "page=0",
        "page=x",
        "sort=best",
        "version=3",
        "uploadedAfter=soon",
        "uploadedAfter=0001-01-01T00:00%2B10:00",
    ],
)
def test_a_bad_parameter_is_a_400_that_names_it(client, query):
    response = client.get(f"/api/pets?{query}")
    assert (response.status_code, response["Access-Control-Allow-Origin"]) == (400, "*")
    assert response.json()["error"].startswith(query.split("=")[0] + ":")


@pytest.mark.usefixtures("cached_site_settings")
def test_publishers_cost_no_query_each(client, alice, django_assert_max_num_queries):
    Pet.objects.bulk_create(build_pet(publisher=alice) for _ in range(10))
    with django_assert_max_num_queries(3):
        client.get("/api/pets")


@pytest.mark.parametrize(
    "path", ["/api/pets", "/api/pets/mochi", "/api/pets/mochi/share-data", "/api/pets/mochi/download"]
)
def test_reads_are_open_to_other_origins_and_revalidate_until_something_changes(client, path):
    store_pet()
    first = client.get(path)
    again = client.get(path, headers={"If-None-Match": first["ETag"]})
    assert (again.status_code, again.content) == (304, b"")
    assert first["Access-Control-Allow-Origin"] == again["Access-Control-Allow-Origin"] == "*"
    assert client.head(path)["ETag"] == first["ETag"]
    assert client.options(path)["Access-Control-Allow-Methods"] == "GET, HEAD"
    Pet.objects.update(description="Changed")
    assert client.get(path, headers={"If-None-Match": first["ETag"]}).status_code == 200


@pytest.mark.parametrize("path", ["/api/pets/nobody", "/api/pets/%00", "/api/pets/nobody/download"])
def test_a_missing_pet_is_a_json_404(client, path):
    response = client.get(path)
    assert (response.status_code, list(response.json())) == (404, ["error"])


def test_share_data_is_the_pet_and_counts_no_view(client, alice):
    make_pet("mochi")
    expected = client.get("/api/pets/mochi").json()
    client.force_login(alice)
    assert client.get("/api/pets/mochi/share-data").json() == expected
    assert not Engagement.objects.exists()


def test_each_picture_is_also_at_the_feeds_address_while_the_pet_is_public(client, alice):
    store_pet(publisher=alice)
    pet = client.get("/api/pets/mochi").json()["pet"]
    for name, key in PICTURES.items():
        found, listed = client.get(f"/api/pets/mochi/{name}"), client.get(pet[key])
        assert (found.content, found["Content-Type"]) == (listed.content, listed["Content-Type"])
        assert (found["Access-Control-Allow-Origin"], found["Cache-Control"]) == ("*", "no-cache")
        again = client.get(f"/api/pets/mochi/{name}", headers={"If-None-Match": found["ETag"]})
        assert again.status_code == 304
    Pet.objects.update(status=Pet.Status.PENDING_REVIEW)
    client.force_login(alice)
    for name in (*PICTURES, "share-data"):
        hidden = client.get(f"/api/pets/mochi/{name}")
        assert (hidden.status_code, hidden.json()) == (404, {"error": "There is no such pet."})


@pytest.mark.parametrize(
    ("method", "path", "allowed"),
    [
        ("PUT", "/api/pets", "GET, HEAD, OPTIONS, POST"),
        ("DELETE", "/api/pets/mochi", "GET, HEAD, OPTIONS"),
        ("PATCH", "/api/pets/mochi/spritesheet", "GET, HEAD, OPTIONS"),
        ("GET", "/api/pets/mochi/withdraw", "POST"),
    ],
)
def test_a_wrong_method_is_a_json_405_that_lists_the_right_ones(method, path, allowed):
    response = Client(enforce_csrf_checks=True).generic(method, path)
    assert (response.status_code, response["Allow"]) == (405, allowed)
    assert response.json() == {"error": f"This address does not take {method}. It takes {allowed}."}


@pytest.mark.parametrize(("method", "path"), [("POST", "/api/pets/a/like"), ("GET", "/api/collections/cats")])
def test_a_part_of_the_feeds_api_that_is_left_out_is_a_json_404(method, path):
    response = Client(enforce_csrf_checks=True).generic(method, path)
    assert (response.status_code, list(response.json())) == (404, ["error"])


def test_openapi_describes_each_read(client):
    paths = client.get("/api/openapi.json").json()["paths"]
    under_a_pet = (f"/api/pets/{{pet_id}}/{name}" for name in ("download", "share-data", *PICTURES))
    for path in ("/api/pets", "/api/pets/{pet_id}", *under_a_pet):
        assert "200" in paths[path]["get"]["responses"]
