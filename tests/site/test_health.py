import socket
from datetime import timedelta

import pytest
from django.utils import timezone

from arena.models import Round
from codexarena import __version__
from codexarena.models import Heartbeat
from codexarena.request_checks import is_from_our_page
from foundation.ratelimit import RateLimit, TooFast
from harness.waiting import free_port
from pets.models import MirrorRun

pytestmark = pytest.mark.django_db


def test_healthz_tells_the_age_of_the_last_good_mirror_run(client):
    assert client.get("/healthz").json()["mirror_age_seconds"] is None
    MirrorRun.objects.create(
        outcome=MirrorRun.Outcome.COMPLETE, finished_at=timezone.now() - timedelta(hours=1)
    )
    report = client.get("/healthz").json()
    assert report["mirror_age_seconds"] == pytest.approx(3600, abs=120)


def test_metrics_need_the_token(client, settings):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404
    settings.METRICS_TOKEN = "sesame"
    assert client.get("/metrics", headers={"Authorization": "Bearer sésame"}).status_code == 404
    Round.objects.create(rules=1, status=Round.Status.VOID)
    text = client.get("/metrics", headers={"Authorization": "Bearer sesame"}).text
    assert "codexarena_void_rounds_total 1.0" in text
    assert "codexarena_pending_purchases 0.0" in text


@pytest.mark.parametrize("name", ["worker", "referee", "beat"])
def test_healthz_fails_without_any_one_heartbeat_and_livez_does_not(client, name):
    for each in ("worker", "referee", "beat"):
        Heartbeat.record(each)
    assert client.get("/healthz").json().items() >= {"ok": True, "version": __version__}.items()
    Heartbeat.objects.filter(name=name).update(seen_at=timezone.now() - timedelta(minutes=2))
    answer = client.get("/healthz")
    assert (answer.status_code, [part for part, value in answer.json().items() if value is False]) == (
        503,
        ["ok", name, "mirror_enabled"],
    )
    assert client.get("/livez").status_code == 200


@pytest.mark.parametrize(
    "host",
    ["localhost:8000", "192.168.1.7:8123", "[::1]:8000", f"{socket.gethostname().partition('.')[0]}.local"],
)
def test_an_embedded_site_answers_to_its_addresses_and_names(client, host):
    assert client.get("/livez", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("path", ["/", "/static/img/logo.svg", "/api/pets"])
def test_it_refuses_any_other_name_and_says_which_setting_to_change(client, path):
    refused = client.get(path, headers={"Host": "127.0.0.1.rebound.example"})
    assert (refused.status_code, "ALLOWED_HOSTS" in refused.text) == (400, True)


def test_a_socket_from_a_page_under_another_name_is_refused():
    def opens(host):
        return is_from_our_page({"headers": [(b"host", host), (b"origin", b"http://" + host)]})

    assert (opens(b"10.0.0.2:8000"), opens(b"rebound.example")) == (True, False)


def test_rate_limits_hold_while_redis_is_down(settings):
    down = {
        "BACKEND": "foundation.caches.ResilientRedisCache",
        "LOCATION": f"redis://127.0.0.1:{free_port()}",
    }
    settings.CACHES = settings.CACHES | {"resilient": down}
    limit = RateLimit("tries while Redis is down", 2, 3600)
    limit.spend("ada")
    limit.spend("ada")
    with pytest.raises(TooFast):
        limit.spend("ada")
