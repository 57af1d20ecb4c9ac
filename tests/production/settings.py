"""The real settings, but beat looks for unsettled purchases so often that no test waits half a minute for it."""

from codexarena.settings import *  # noqa: F403
from codexarena.settings import CELERY_BEAT_SCHEDULE

CELERY_BEAT_SCHEDULE["shop.tasks.settle_pending_purchases"]["schedule"] = 2
