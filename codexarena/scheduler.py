"""Beat's scheduler, which also starts after being killed in the middle of saving its schedule."""

import logging

from celery.beat import PersistentScheduler

logger = logging.getLogger(__name__)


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
