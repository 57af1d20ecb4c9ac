import pytest


def test_a_missing_page_is_explained_in_the_site_design(client, db):
    response = client.get("/nowhere")
    assert response.status_code == 404
    assert "There is nothing at this address" in response.text
    assert "site-header" in response.text


def test_a_missing_api_route_answers_json(client):
    assert "nothing at this address" in client.get("/api/nowhere").json()["error"]


@pytest.mark.parametrize(
    ("charset", "status"),
    [
        ("utf-7", 415),
        ("unicode_escape", 415),
        ("zlib", 415),
        ("UTF8", 200),
        ("us-ascii", 200),
        ("nonsense", 200),
    ],
)
def test_only_utf8_is_read_because_other_charsets_can_spell_half_a_character(client, db, charset, status):
    response = client.get("/pets?q=%2B2AA-", CONTENT_TYPE=f"text/plain; charset={charset}")
    assert response.status_code == status
    assert ("Send the request in UTF-8" in response.text) == (status == 415)
