"""The worker or the referee of an embedded site. Beat runs inside the referee, which saves a process."""

import os
import sys
from typing import Any

from celery.beat import EmbeddedService
from django.conf import settings

from codexarena.celery import app
from foundation.concurrency import HeavyWork

THREADS = {"worker": 4, "referee": 2}


def work(name: str) -> None:
    os.environ["CELERY_SKIP_CHECKS"] = "1"  # `up` has run them
    if name == "referee":
        beat: Any = EmbeddedService(app, thread=True, scheduler_cls=settings.CELERY_BEAT_SCHEDULER)
        beat.start()
    queues = [settings.WORKER_QUEUES[name]]
    if name == "worker":
        queues.append("ladder")
        HeavyWork.uses_helpers = True  # so that the sandbox's memory is freed once the ladder is settled
    app.Worker(
        hostname=f"{name}@localhost",
        queues=queues,
        pool_cls="threads",
        concurrency=THREADS[name],
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    ).start()


if __name__ == "__main__":
    work(sys.argv[1])
