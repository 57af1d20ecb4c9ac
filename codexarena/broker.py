"""Celery's broker for an embedded site: kombu's filesystem transport, with atomic writes."""

import time
import uuid
from pathlib import Path
from typing import Any

from kombu.transport import filesystem
from kombu.utils.json import dumps


class AtomicChannel(filesystem.Channel):
    def _put(self, queue: str, payload: dict[str, Any], **kwargs: Any) -> None:  # type: ignore[override]
        # kombu writes a message under its final name, where a worker can take it while it is still empty.
        draft = Path(self.data_folder_out, f"{time.time_ns()}_{uuid.uuid4()}.draft")
        draft.write_text(dumps(payload), "utf-8")
        draft.rename(draft.with_suffix(f".{queue}.msg"))


class Transport(filesystem.Transport):
    Channel = AtomicChannel

    def drain_events(self, connection: Any, timeout: float | None = None) -> Any:
        # A worker notices that it should stop only between two of these waits, and Celery asks for 2 s.
        return super().drain_events(connection, timeout and min(timeout, self.polling_interval))
