import html
import re
from urllib.parse import parse_qsl

import pytest

from harness.factories import make_pet, store_pet
from pets.models import Pet
from tests.support.community import set_site

pytestmark = pytest.mark.django_db


def link_on(client, secure=True):
    page = client.get("/pets/mochi", secure=secure)
    assert page.status_code == 200
    found = re.search(r'href="codex://pets/install\?([^"]+)"', page.text)
    return found and html.unescape(found[1])


@pytest.mark.parametrize("version", [1, 2])
def test_the_link_holds_the_four_values_and_the_sheets_own_address(client, version):
    pet = store_pet(version=version)
    Pet.objects.update(name="咕咚 & Co", description="1 + 1 = 2/3 #true")
    query = link_on(client)
    assert re.fullmatch(r"(\w+=[\w%.~-]+&?){4}", query, re.ASCII)
    assert dict(parse_qsl(query)) == {
        "name": "咕咚 & Co",
        "imageUrl": f"https://testserver{pet.sheet_url}",
        "description": "1 + 1 = 2/3 #true",
        "spriteVersionNumber": str(version),
    }
    assert client.get(pet.sheet_url).status_code == 200


def test_the_link_is_offered_only_where_the_app_can_fetch_the_sheet(client, alice):
    make_pet("mochi", publisher=alice)
    client.force_login(alice)
    assert "description" not in link_on(client)
    assert not link_on(client, secure=False)
    set_site(members_only=True)
    assert not link_on(client)
    set_site(members_only=False)
    Pet.objects.update(status=Pet.Status.PENDING_REVIEW)
    assert not link_on(client)
