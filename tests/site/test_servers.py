"""The same round and the same limits under each way of serving the site."""

import http.client
import socket
import sys

import httpx
import pytest
from django.conf import settings

from arena.relay.sockets import Close
from harness.hosting import LEFT, Hosting
from harness.players import Player, launch, make_accounts
from harness.waiting import free_port, is_listening, wait_for

SERVERS = {
    "serve": ["codexarena", "serve", "--port={port}"],
    "serve with daphne": ["codexarena", "serve", "--server=daphne", "--port={port}"],
    "plain daphne": ["daphne", "--port={port}", "codexarena.asgi:application"],
}


@pytest.fixture(scope="module", params=["up", *SERVERS])
def port(request, site):
    if request.param == "up":
        yield site.port
        return
    port = free_port()
    with site.spawn(
        sys.executable, "-m", *(part.format(port=port) for part in SERVERS[request.param])
    ) as server:
        try:
            wait_for(lambda: is_listening(port), "the server")
            yield port
        finally:
            server.terminate()


def test_a_round_is_relayed_and_judged(site, port):
    accounts = make_accounts(site, 2)
    code = accounts[0].open_room()
    host, follower = (Player(f"http://127.0.0.1:{port}", code, account) for account in accounts)
    hosting = Hosting(host)
    launch(host, follower)
    follower.press(LEFT)
    wait_for(lambda: any(report.applied for report in follower.snapshots), "the input to come back applied")
    follower.socket.send(['{"type": ', '"stand"}'])  # in two fragments
    assert host.result()["outcome"]["winner"] == host.slot
    follower.socket.send(bytes(3000))
    assert wait_for(lambda: follower.close_code) == Close.TOO_LARGE
    hosting.stop()
    host.close()


@pytest.mark.parametrize("port", ["serve"], indirect=True)
def test_a_second_web_process_says_that_it_needs_redis(site, port):
    assert ("cannot fight each other" in site.output) == (not site.env.get("REDIS_URL"))


@pytest.mark.parametrize("port", ["up", "serve"], indirect=True)
def test_an_oversized_body_is_refused_before_it_is_sent(port):
    with socket.create_connection(("127.0.0.1", port), timeout=60) as line:
        length = settings.MAX_REQUEST_BYTES + 1
        line.sendall(f"POST /submit HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {length}\r\n\r\n".encode())
        reply = http.client.HTTPResponse(line)
        reply.begin()
        assert (reply.status, reply.read()) == (413, b'{"error": "A request may be at most 64 MiB."}')


@pytest.mark.parametrize(
    ("parameter", "status"),
    [
        ("charset=utf-7", 415),  # in which this query is a lone surrogate
        ("charset=zlib", 415),
        ("name*=nonsense''%41", 415),
        ('charset="UTF-8"', 200),
    ],
)
def test_only_utf8_is_read(port, parameter, status):
    headers = {"Content-Type": f"text/plain; {parameter}"}
    reply = httpx.get(f"http://127.0.0.1:{port}/pets?q=%2B2AA-", headers=headers, timeout=60)
    assert (reply.status_code, "Send the request in UTF-8" in reply.text) == (status, status == 415)


@pytest.mark.parametrize("port", ["up", "serve"], indirect=True)
def test_the_server_leaves_an_upload_to_django(port):
    reply = httpx.post(
        f"http://127.0.0.1:{port}/hatch",
        content=b"no boundary",
        headers={"Content-Type": "multipart/form-data"},
        timeout=60,
    )
    assert "Codex Arena" in reply.text
