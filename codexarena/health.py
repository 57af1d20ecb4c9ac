"""/livez for load balancers, /healthz for monitors, and /metrics for Prometheus."""

import hmac
from collections.abc import Callable, Iterator

from django.conf import settings
from django.core.cache import cache
from django.db import Error as DatabaseError
from django.db.models.functions import Now
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from redis import RedisError

from arena.models import Round
from codexarena import __version__
from codexarena.models import Heartbeat
from pets.models import MirrorRun
from shop.models import Purchase

DEAD_AFTER_SECONDS = 60


def seconds_since_good_run() -> float | None:
    """How long ago the last complete, unflagged run ended. None if there has been none."""
    good = MirrorRun.objects.filter(outcome=MirrorRun.Outcome.COMPLETE).order_by("-finished_at")
    finished = good.values_list("finished_at", flat=True).first()
    return (timezone.now() - finished).total_seconds() if finished else None


@never_cache
def livez(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok", content_type="text/plain")


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """503 when any part is down. A stale mirror is only reported: the site works without the feed."""
    parts = {"database": _works(Round.objects.exists), "cache": _works(lambda: cache.get("healthz"))}
    age = seconds_since_good_run() if parts["database"] else None
    silences: dict[str, int | None] = dict.fromkeys([*settings.WORKER_QUEUES, "beat"])
    if parts["database"]:
        heartbeats = Heartbeat.objects.values_list("name", "seen_at", Now())
        silences |= {name: round((now - seen_at).total_seconds()) for name, seen_at, now in heartbeats}
    parts |= {
        name: silence is not None and silence <= DEAD_AFTER_SECONDS for name, silence in silences.items()
    }
    ok = all(parts.values())
    report = {
        "ok": ok,
        "version": __version__,
        **parts,
        "heartbeat_age_seconds": silences,
        "mirror_enabled": bool(settings.FEED_URL),
        "mirror_age_seconds": age and round(age),
    }
    return JsonResponse(report, status=200 if ok else 503)


@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    given = request.headers.get("Authorization", "").encode()
    if not settings.METRICS_TOKEN or not hmac.compare_digest(
        given, f"Bearer {settings.METRICS_TOKEN}".encode()
    ):
        raise Http404
    return HttpResponse(
        generate_latest(REGISTRY) + generate_latest(SiteWide()), content_type=CONTENT_TYPE_LATEST
    )


class SiteWide:
    """Figures from the database, which every process reports alike."""

    def collect(self) -> Iterator[Metric]:
        if (age := seconds_since_good_run()) is not None:
            yield GaugeMetricFamily(
                "codexarena_mirror_age_seconds", "Time since the last good mirror run.", age
            )
        pending = Purchase.objects.pending().count()
        yield GaugeMetricFamily(
            "codexarena_pending_purchases", "Purchases that are not settled yet.", pending
        )
        unjudged = Round.objects.filter(status=Round.Status.ENDED).count()
        yield GaugeMetricFamily(
            "codexarena_unjudged_rounds", "Rounds that are waiting for the referee.", unjudged
        )
        void = Round.objects.filter(status=Round.Status.VOID, voided_by_moderator=False).count()
        yield CounterMetricFamily("codexarena_void_rounds", "Rounds that the server could not judge.", void)


def _works(probe: Callable[[], object]) -> bool:
    try:
        probe()
    except (DatabaseError, RedisError):
        return False
    return True
