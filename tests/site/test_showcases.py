import pytest

from harness.factories import make_pet


@pytest.mark.parametrize("path", ["/", "/auth/signup", "/practice"])
def test_an_nsfw_pet_is_not_shown_to_somebody_who_did_not_ask(client, db, path):
    make_pet("mild")
    make_pet("racy", tags=["nsfw"])
    page = client.get(path).text
    assert "/mild.webp" in page
    assert "/racy.webp" not in page
