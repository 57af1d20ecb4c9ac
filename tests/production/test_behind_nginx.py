"""deploy/nginx.conf, run by a real nginx in front of a production site, with TLS and SMTP."""

import email
import email.policy
import re
import shutil
import ssl
import subprocess
from types import SimpleNamespace

import httpx
import pytest
from aiosmtpd.controller import Controller

from arena.rooms.codes import GUESSES
from harness.factories import PASSWORD
from harness.players import Player, make_accounts
from harness.site import ROOT
from harness.waiting import free_port, is_listening, wait_for
from tests.production.cluster import Cluster

pytestmark = pytest.mark.production

SELF_SIGNED = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
TEMPORARY = " ".join(
    f"{kind}_temp_path {kind};" for kind in ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
)
AROUND = f"""
daemon off; master_process off; pid pid; events {{}}
http {{ access_log off; {TEMPORARY} include site.conf; }}
"""


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"


def write_config(folder, cluster, https_port):
    config = (ROOT / "deploy" / "nginx.conf").read_text()
    for theirs, ours in {
        **{f"{name}:8000": f"127.0.0.1:{port}" for name, port in cluster.ports.items()},
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "listen 443": f"listen 127.0.0.1:{https_port}",
        "/etc/nginx/certificates": str(folder),
    }.items():
        config = config.replace(theirs, ours)
    (folder / "site.conf").write_text(config)
    (folder / "nginx.conf").write_text(AROUND)
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run([*SELF_SIGNED.split(), *files], cwd=folder, check=True, capture_output=True)


@pytest.fixture(scope="module")
def front(tmp_path_factory):
    folder, port, inbox = tmp_path_factory.mktemp("nginx"), free_port(), Inbox()
    smtp = Controller(inbox, hostname="127.0.0.1", port=free_port(), ready_timeout=60)
    smtp.start()
    url = f"https://127.0.0.1:{port}"
    with Cluster(folder, SITE_URL=url, EMAIL_URL=f"smtp://127.0.0.1:{smtp.port}") as cluster:
        write_config(folder, cluster, port)
        with subprocess.Popen(
            [shutil.which("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
        ) as nginx:
            try:
                wait_for(lambda: is_listening(port), "nginx")
                trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
                yield SimpleNamespace(url=url, cluster=cluster, inbox=inbox, trust=trust)
            finally:
                nginx.terminate()
    smtp.stop()


def browser(front, address="127.0.0.1"):
    transport = httpx.HTTPTransport(verify=front.trust, local_address=address)
    return httpx.Client(base_url=front.url, transport=transport, headers={"Origin": front.url}, timeout=60)


def post(client, path, **fields):
    client.get(path)
    return client.post(path, data=fields | {"csrfmiddlewaretoken": client.cookies["csrftoken"]})


def test_djangos_deployment_checks_are_clean(front):
    assert "no issues (0 silenced)" in front.cluster.manage("check", "--deploy", "--fail-level=DEBUG")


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
    assert browser(front).post("/submit", content=bytes(7 * 2**20)).status_code == 413


def test_metrics_are_private(front):
    token = {"Authorization": f"Bearer {front.cluster.env['METRICS_TOKEN']}"}
    assert browser(front).get("/metrics", headers=token).status_code == 404
    assert httpx.get(f"{front.cluster.url}/metrics").status_code == 404
    assert "codexarena_void_rounds_total 0.0" in httpx.get(f"{front.cluster.url}/metrics", headers=token).text


def test_a_rooms_sockets_share_a_process_and_rooms_are_spread(front):
    (account,) = make_accounts(front.cluster, 1)
    client = browser(front)
    client.cookies["sessionid"] = account.cookies["sessionid"]
    codes = [post(client, "/play", visibility="private").headers["Location"][-4:] for _ in range(18)]
    players = [Player(front.url, code, ssl=front.trust) for code in codes for _ in range(3)]
    placed = front.cluster.python(
        "result = list(Connection.objects.values_list('room', 'process').distinct())"
    )
    assert len(placed) == len(codes)
    assert len({process for _, process in placed}) == 2
    for player in players:
        player.close()
