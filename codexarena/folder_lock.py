"""Locks in the data folder. The system releases one when its holder ends, even by `kill -9`."""

import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings

# Long enough for the children of a holder that was killed a moment ago to end too.
PATIENCE_SECONDS = 2


@contextmanager
def folder_lock(name: str, doing: str) -> Iterator[str | None]:
    """Hold the lock and give None, or give the process that holds it and what that is `doing`."""
    with (settings.DATA_DIR / f"{name}.lock").open("a+", encoding="utf-8") as file:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (is_ours := _take(file.fileno())) and time.monotonic() < deadline:
            time.sleep(0.05)
        file.seek(0)
        if is_ours:
            file.truncate()
            print(f"process {os.getpid()}, {doing}", file=file, flush=True)
        yield None if is_ours else file.read().strip()


def _take(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
