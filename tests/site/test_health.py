from datetime import timedelta

import pytest
from django.utils import timezone

from arena.models import Round
from pets.models import MirrorRun

pytestmark = pytest.mark.django_db


def test_healthz_tells_the_age_of_the_last_good_mirror_run(client):
    assert client.get("/healthz").json()["mirror_age_seconds"] is None
    MirrorRun.objects.create(
        outcome=MirrorRun.Outcome.COMPLETE, finished_at=timezone.now() - timedelta(hours=1)
    )
    report = client.get("/healthz").json()
    assert report["ok"]
    assert report["mirror_age_seconds"] == pytest.approx(3600, abs=120)


def test_metrics_need_the_token(client, settings):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404
    settings.METRICS_TOKEN = "sesame"
    assert client.get("/metrics", headers={"Authorization": "Bearer sésame"}).status_code == 404
    Round.objects.create(rules=1, status=Round.Status.VOID)
    text = client.get("/metrics", headers={"Authorization": "Bearer sesame"}).text
    assert "codexarena_void_rounds_total 1.0" in text
    assert "codexarena_pending_purchases 0.0" in text
