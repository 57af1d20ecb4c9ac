"""Beat's scheduler, which has a heartbeat, and starts even after being killed while it saved its schedule."""

import logging
from datetime import UTC, datetime
from typing import Any

from celery.beat import PersistentScheduler
from django.apps import apps
from django.db import Error as DatabaseError
from django.db import connection

logger = logging.getLogger(__name__)

HEARTBEAT = "codexarena.tasks.heartbeat"


class Scheduler(PersistentScheduler):
    def setup_schedule(self) -> None:
        try:
            super().setup_schedule()
        except Exception as error:
            # It holds only when each task last ran. Without beat, nothing would be swept.
            logger.warning("Beat's schedule was damaged, and begins again: %r", error)
            self.close()
            self._remove_db()  # type: ignore[attr-defined]
            super().setup_schedule()
        for entry in self.schedule.values():
            if entry.task == HEARTBEAT:  # at once, so that a site that has just started is healthy
                entry.last_run_at = datetime.fromtimestamp(0, UTC)

    def apply_entry(self, entry: Any, producer: Any = None) -> None:
        super().apply_entry(entry, producer)
        if entry.task == HEARTBEAT:
            try:
                apps.get_model("codexarena.Heartbeat").record("beat")
            except DatabaseError as error:
                logger.warning("Beat could not record its heartbeat: %r", error)
            finally:
                connection.close()
