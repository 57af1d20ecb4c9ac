"""deploy/nginx.conf, run by a real nginx in front of a production site, with TLS and SMTP."""

import email
import email.policy
import re
import ssl
import time
from types import SimpleNamespace

import httpx
import pytest
from aiosmtpd.controller import Controller

from arena.rooms.codes import GUESSES
from codexarena.management.commands.serve import PING_INTERVAL, PING_TIMEOUT
from harness.factories import PASSWORD
from harness.players import Player, make_accounts
from harness.waiting import free_port, wait_for
from tests.production.cluster import SERVICES, Cluster
from tests.production.nginx import READ_TIMEOUT, nginx

pytestmark = pytest.mark.production


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"


@pytest.fixture(scope="module")
def front(tmp_path_factory):
    folder, port, inbox = tmp_path_factory.mktemp("nginx"), free_port(), Inbox()
    smtp = Controller(inbox, hostname="127.0.0.1", port=free_port(), ready_timeout=60)
    smtp.start()
    url = f"https://127.0.0.1:{port}"
    with (
        Cluster(folder, SITE_URL=url, EMAIL_URL=f"smtp://127.0.0.1:{smtp.port}") as cluster,
        nginx(folder, cluster.ports | {"pages": cluster.add_web_process()}, port) as names,
    ):
        trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
        # A Player reads and writes from two threads, which TLS 1.3's late session tickets can upset.
        trust.maximum_version = ssl.TLSVersion.TLSv1_2
        running = SimpleNamespace(url=url, cluster=cluster, inbox=inbox, trust=trust, names=names)
        wait_for(lambda: browser(running).get("/livez").is_success, "nginx to find the web processes")
        yield running
    smtp.stop()


@pytest.fixture(scope="module", autouse=True)
def idler(front):
    """Opened before the other tests, so that they pass the time."""
    (account,) = make_accounts(front.cluster, 1)
    player = Player(front.url, open_room(front, account), account, ssl=front.trust)
    yield player, time.monotonic()
    player.close()


def browser(front, address="127.0.0.1"):
    transport = httpx.HTTPTransport(verify=front.trust, local_address=address)
    return httpx.Client(base_url=front.url, transport=transport, headers={"Origin": front.url}, timeout=60)


def post(client, path, **fields):
    client.get(path)
    return client.post(path, data=fields | {"csrfmiddlewaretoken": client.cookies["csrftoken"]})


def open_room(front, account):
    client = browser(front)
    client.cookies["sessionid"] = account.cookies["sessionid"]
    return post(client, "/play", visibility="private").headers["Location"][-4:]


def test_djangos_deployment_checks_are_clean(front):
    assert "no issues (0 silenced)" in front.cluster.manage("check", "--deploy", "--fail-level=DEBUG")


def test_migrating_a_running_site_is_harmless(front):
    assert "No migrations to apply" in front.cluster.manage(*SERVICES["migrate"]["command"].split()[1:])


def test_pages_come_with_strict_headers(front):
    headers = browser(front).get("/").raise_for_status().headers
    assert "max-age=31536000" in headers["Strict-Transport-Security"]
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "script-src" not in headers["Content-Security-Policy"]


def test_signing_up_needs_the_emailed_link_and_gives_secure_cookies(front):
    client = browser(front)
    post(client, "/auth/signup", username="nia", email="nia@example.com", password1=PASSWORD)
    assert client.get("/collection").status_code == 302
    link = re.search(r"https://\S+", wait_for(lambda: front.inbox, "the email")[0].get_body().get_content())[
        0
    ]
    assert link.startswith(front.url)
    post(client, link)
    assert client.get("/collection").status_code == 200
    assert {cookie.secure for cookie in client.cookies.jar} == {True}


def test_limits_count_the_real_address_whatever_a_visitor_claims(front):
    guesser, bystander = browser(front, "127.0.0.2"), browser(front, "127.0.0.3")
    for number in range(GUESSES.allowed):
        guesser.get("/play/0000", headers={"X-Forwarded-For": f"203.0.113.{number}"})
    assert guesser.get("/play/0000", headers={"X-Forwarded-For": "203.0.113.200"}).status_code == 429
    assert bystander.get("/play/0000").status_code == 404


def test_an_oversized_upload_is_turned_away(front):
    assert browser(front).post("/submit", content=bytes(23 * 2**20)).status_code == 413


def test_metrics_are_private(front):
    token = {"Authorization": f"Bearer {front.cluster.env['METRICS_TOKEN']}"}
    assert browser(front).get("/metrics", headers=token).status_code == 404
    assert httpx.get(f"{front.cluster.url}/metrics").status_code == 404
    assert "codexarena_void_rounds_total 0.0" in httpx.get(f"{front.cluster.url}/metrics", headers=token).text


def test_a_rooms_sockets_share_a_process_and_rooms_are_spread(front):
    (account,) = make_accounts(front.cluster, 1)
    codes = [open_room(front, account) for _ in range(18)]
    players = [Player(front.url, code, ssl=front.trust) for code in codes for _ in range(3)]
    placed = front.cluster.python(
        f"result = list(Connection.objects.filter(room__code__in={codes}).values_list('room', 'process').distinct())"
    )
    assert len(placed) == len(codes)
    assert len({process for _, process in placed}) == 2
    for player in players:
        player.close()


def test_nginx_follows_the_web_processes_to_a_new_address(front):
    front.names.address = "127.0.0.9"  # where they are not
    try:
        wait_for(lambda: browser(front).get("/livez").status_code == 502, "nginx to leave the old address")
    finally:
        front.names.address = "127.0.0.1"
    wait_for(lambda: browser(front).get("/livez").is_success, "nginx to use the new address")


def test_an_idle_socket_outlasts_every_timeout_on_its_way(idler):
    player, opened_at = idler
    longest = max(READ_TIMEOUT, PING_INTERVAL + PING_TIMEOUT)
    time.sleep(max(0, opened_at + longest + 2 - time.monotonic()))
    player.command("add-bot", level=1)
    wait_for(lambda: len(player.room["seats"]) == 2, "the idle socket to work")
