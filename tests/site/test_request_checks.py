import pytest

from codexarena.request_checks import behind_proxies, is_from_our_page


def scope(kind="http", **headers):
    encoded = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    return {"type": kind, "scheme": "http", "client": ("192.0.2.1", 1), "headers": encoded}


@pytest.mark.parametrize(
    ("proxies", "address"), [(0, "192.0.2.1"), (1, "real"), (2, "claimed"), (3, "192.0.2.1")]
)
def test_only_addresses_that_our_proxies_added_are_believed(proxies, address):
    assert behind_proxies(scope(x_forwarded_for="claimed, real"), proxies)["client"][0] == address


def test_https_is_believed_only_from_a_proxy():
    assert [behind_proxies(scope(x_forwarded_proto="https"), n)["scheme"] for n in (0, 1)] == [
        "http",
        "https",
    ]


@pytest.mark.parametrize(
    ("headers", "allowed"),
    [
        ({"origin": "http://arena.localhost:8000"}, True),
        ({"origin": "http://arena.localhost:9000"}, False),
        ({"origin": "http://elsewhere.example"}, False),
        ({"origin": "null"}, False),
        ({}, False),
    ],
)
def test_a_socket_must_come_from_a_page_of_this_site(headers, allowed):
    assert is_from_our_page(scope("websocket", host="arena.localhost:8000", **headers)) == allowed
