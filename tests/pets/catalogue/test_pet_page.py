import io
import json
import re
import zipfile

import pytest
from django.contrib.auth.models import Permission
from PIL import Image

from harness.factories import make_pet, make_user, store_pet
from harness.packages import valid_package
from pets import store
from pets.files import write_art
from pets.format import Options, validate_zip
from pets.format.animations import STATES
from pets.models import Pet

pytestmark = pytest.mark.django_db
PARTS = ("", "/download", "/pet.json", "/spritesheet.webp", "/preview.png", "/poster.webp")


def test_the_page_shows_every_animation_the_workings_and_the_credits(client):
    make_pet("dewey", author="A & B", license="Custom-free-use", attribution="Say thanks", upstream_likes=8)
    page = client.get("/pets/dewey").text
    assert all(f'data-state="{state}"' in page for state in STATES)
    for text in ("8 likes", "+37.5", "A &amp; B", "Say thanks", "/practice?pet=dewey", "/pets/dewey/report"):
        assert text in page
    assert "import policy" not in page
    assert "9-row" not in page


def test_a_hidden_pet_is_there_only_for_its_publisher_and_moderators(client, alice, bob):
    store_pet(publisher=alice, status=Pet.Status.PENDING_REVIEW)
    moderator = make_user("moderator")
    moderator.user_permissions.add(Permission.objects.get(codename="view_pet"))
    for user, expected in ((None, 404), (bob, 404), (alice, 200), (moderator, 200)):
        client.force_login(user) if user else client.logout()
        for part in PARTS:
            response = client.get(f"/pets/mochi{part}", follow=True)
            assert response.status_code == expected, part
            assert expected == 404 or "no-store" in response["Cache-Control"]
        assert client.post("/pets/mochi/like").status_code == 404
        assert client.get("/api/pets/mochi").status_code == 404
        assert client.get("/api/pets/mochi/download").status_code == 404
    assert Pet.objects.values_list("views", "downloads").get() == (0, 0)


def test_the_link_preview_is_made_once_and_again_when_the_pet_changes(client):
    pet = store_pet()
    url = re.search(r'og:image" content="(http://testserver[^"]+)"', client.get("/pets/mochi").text)[1]
    first = client.get(url).content
    assert Image.open(io.BytesIO(first)).size == (1200, 630)
    kept = Pet.objects.get().preview.name
    assert (client.get(url).content, Pet.objects.get().preview.name) == (first, kept)
    Pet.objects.update(name="Renamed")
    renamed = client.get(url).content
    store.replace_art(pet, write_art(valid_package(1)), name="Renamed")
    assert len({first, renamed, client.get(url).content}) == 3


@pytest.mark.parametrize(("query", "version"), [("", 2), ("?version=1", 1)])
def test_a_version_2_pet_downloads_whole_or_as_nine_rows(client, query, version):
    store_pet(name="咕咚 Gudong", version=2)
    assert "9-row" in client.get("/pets/gudong").text
    response = client.get(f"/pets/gudong/download{query}")
    assert response["Content-Disposition"] == 'attachment; filename="gudong.codex-pet.zip"'
    assert validate_zip(response.content, Options(strict=True)).package.sheet.version == version
    manifest = json.loads(zipfile.ZipFile(io.BytesIO(response.content)).read("pet.json").decode())
    assert (manifest["displayName"], manifest["spriteVersionNumber"]) == ("咕咚 Gudong", version)
