"""/healthz for load balancers, and /metrics for Prometheus."""

import hmac
from collections.abc import Callable, Iterator

from django.conf import settings
from django.core.cache import cache
from django.db import Error as DatabaseError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from redis import RedisError

from arena.models import Round
from pets.models import MirrorRun
from shop.models import Purchase


def seconds_since_good_run() -> float | None:
    """How long ago the last complete, unflagged run ended. None if there has been none."""
    good = MirrorRun.objects.filter(outcome=MirrorRun.Outcome.COMPLETE).order_by("-finished_at")
    finished = good.values_list("finished_at", flat=True).first()
    return (timezone.now() - finished).total_seconds() if finished else None


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """503 when the database or Redis is down. A stale mirror is only reported: the site works without the feed."""
    parts = {"database": _works(Round.objects.exists), "cache": _works(lambda: cache.get("healthz"))}
    age = seconds_since_good_run() if parts["database"] else None
    ok = all(parts.values())
    report = {
        "ok": ok,
        **parts,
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
