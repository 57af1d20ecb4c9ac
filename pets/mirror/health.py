from django.utils import timezone

from pets.models import MirrorRun


def seconds_since_good_run() -> float | None:
    """How long ago the last complete, unflagged run ended. None if there has been none."""
    good = MirrorRun.objects.filter(outcome=MirrorRun.Outcome.COMPLETE).order_by("-finished_at")
    finished = good.values_list("finished_at", flat=True).first()
    return (timezone.now() - finished).total_seconds() if finished else None
