import pytest

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("/leaderboard/", "/leaderboard"), ("/pets/?q=a%20b", "/pets?q=a%20b"), ("/play/M8PD//", "/play/M8PD")],
)
def test_a_slash_at_the_end_leads_to_the_same_page(client, typed, meant):
    response = client.get(typed)
    assert (response.status_code, response.url) == (301, meant)


@pytest.mark.parametrize("typed", ["/nowhere/", "//elsewhere.example/"])
def test_it_leads_nowhere_else(client, typed):
    assert client.get("", PATH_INFO=typed).status_code == 404
