"""With `rediss://`, each of the three users of Redis checks its certificate."""

import json
import subprocess
import sys

import pytest

from harness.site import Site
from harness.waiting import free_port, is_listening, wait_for
from tests.support.programs import make_certificate, program

pytestmark = pytest.mark.production

CONNECT = """
import asyncio, json
from channels.layers import get_channel_layer
from django.core.cache import cache
from codexarena.celery import app

def attempt(connect):
    try:
        connect()
    except Exception as error:
        return str(error)
    return "connected"

print(json.dumps({
    "broker": attempt(lambda: app.connection().ensure_connection(max_retries=0)),
    "cache": attempt(lambda: cache.get("key")),
    "channel layer": attempt(lambda: asyncio.run(get_channel_layer().send("name", {}))),
}))
"""


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("redis"), free_port()
    certificate, key = make_certificate(folder)
    options = f"--bind 127.0.0.1 --port 0 --tls-port {port} --tls-auth-clients no".split()
    command = [program("redis-server"), *options, "--tls-cert-file", certificate, "--tls-key-file", key]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as server:
        try:
            wait_for(lambda: is_listening(port), "Redis")
            yield {"port": port, "certificate": certificate}
        finally:
            server.kill()


@pytest.mark.parametrize(
    ("url", "system_trusts_it", "words"),
    [
        ("rediss://127.0.0.1:{port}/0", False, "self-signed certificate"),
        ("rediss://localhost:{port}/0", True, "Hostname mismatch"),
        ("rediss://127.0.0.1:{port}/0", True, "connected"),
        ("rediss://127.0.0.1:{port}/0?ssl_ca_certs={certificate}", False, "connected"),
        ("rediss://localhost:{port}/0?ssl_ca_certs={certificate}", False, "Hostname mismatch"),
    ],
)
def test_only_a_trusted_certificate_for_the_right_name_is_accepted(
    redis, tmp_path, url, system_trusts_it, words
):
    trust = {"SSL_CERT_FILE": str(redis["certificate"])} if system_trusts_it else {}
    environment = Site(tmp_path, REDIS_URL=url.format(**redis), **trust).env
    done = subprocess.run([sys.executable, "-c", CONNECT], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert {user: said for user, said in json.loads(done.stdout).items() if words not in said} == {}
