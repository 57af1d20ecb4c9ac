"""Runs child processes that start together and end together."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from types import TracebackType
from typing import Self

GRACE_SECONDS = 3


class Children:
    def __init__(self) -> None:
        self._running: dict[str, subprocess.Popen[bytes]] = {}

    def start(self, name: str, *module_and_arguments: str) -> None:
        # In a session of its own, a child hears of Ctrl-C only from us, and only once.
        command = [sys.executable, "-u", "-m", *module_and_arguments]
        self._running[name] = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)

    def first_to_end(self) -> str | None:
        return next((name for name, child in self._running.items() if child.poll() is not None), None)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        for child in self._running.values():
            child.terminate()
        deadline = time.monotonic() + GRACE_SECONDS
        for child in self._running.values():
            with contextlib.suppress(subprocess.TimeoutExpired):
                child.wait(max(0, deadline - time.monotonic()))
            # Every task can be resumed, so a long one is not waited for.
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(child.pid, signal.SIGKILL)
            child.wait()
