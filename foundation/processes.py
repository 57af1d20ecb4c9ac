"""Runs child processes that end with their parent, however it ends."""

import contextlib
import gc
import logging
import multiprocessing
import os
import runpy
import signal
import sys
import threading
import time
from dataclasses import dataclass
from multiprocessing.process import BaseProcess
from pathlib import Path
from types import TracebackType
from typing import Self

from setproctitle import setproctitle

logger = logging.getLogger(__name__)

GRACE_SECONDS = 3
IN_THE_BACKGROUND = ("worker", "page process")
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
# A child that keeps dying is started half as often each time, down to once in this many seconds.
LONGEST_PAUSE = 30
NICENESS = 10


@dataclass
class _Child:
    command: tuple[str, ...]
    process: BaseProcess
    started_at: float
    pause: float = 0
    restart_at: float | None = None


class Children:
    """On Linux a child is forked, which saves it seconds of imports. So keep no thread or connection open."""

    def __init__(self) -> None:
        self._children: dict[str, _Child] = {}

    def start(self, name: str, *module_and_arguments: str) -> None:
        """Run `python -m MODULE ARGUMENTS`."""
        process = multiprocessing.Process(target=_run_module, args=module_and_arguments, name=name)
        process.start()
        self._children[name] = _Child(module_and_arguments, process, time.monotonic())

    def run(self, name: str, *module_and_arguments: str) -> int | None:
        """Start it, wait, and return its exit status."""
        self.start(name, *module_and_arguments)
        (process := self._children[name].process).join()
        return process.exitcode

    def has_ended(self, name: str) -> bool:
        # This also reaps the children that nobody asks about.
        return self._children[name].process not in multiprocessing.active_children()

    def keep_running(self, name: str) -> None:
        """Start the child again if it has ended. Call this often: it never waits."""
        if not self.has_ended(name):
            return
        child, now = self._children[name], time.monotonic()
        if child.restart_at is None:
            _kill_group(child.process)
            was_steady = now - child.started_at > LONGEST_PAUSE
            child.pause = 1 if was_steady else min(max(1, 2 * child.pause), LONGEST_PAUSE)
            child.restart_at = now + child.pause
            logger.error(
                "The %s stopped with status %s. It starts again in %d s.",
                name,
                child.process.exitcode,
                child.pause,
            )
        elif now >= child.restart_at:
            child.process.close()
            self.start(name, *child.command)
            self._children[name].pause = child.pause

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        running = [child.process for child in self._children.values() if child.process.is_alive()]
        for process in running:
            process.terminate()
        deadline = time.monotonic() + GRACE_SECONDS
        for process in running:
            process.join(max(0, deadline - time.monotonic()))
            # Every task can be resumed, so a long one is not waited for.
            _kill_group(process)
            process.join()


def lower_priority() -> None:
    """Let the relay go first when the cores are full. Call it in a process that leads its own session."""
    if os.nice(0):  # Whoever started the site has already chosen its priority.
        return
    os.nice(NICENESS)
    # Linux may share the cores between sessions first, and then only a session's own niceness counts.
    with contextlib.suppress(OSError):
        Path("/proc/self/autogroup").write_text(str(NICENESS), "ascii")


def _kill_group(process: BaseProcess) -> None:
    """End the child and whatever it has started."""
    process.kill()
    assert process.pid
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)


def _leave_the_session() -> None:
    # In a session of its own, a child hears of Ctrl-C only from its parent, and only once.
    os.setsid()
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def become_helper() -> None:
    _leave_the_session()
    lower_priority()
    setproctitle("codexarena helper")


def _run_module(module: str, *arguments: str) -> None:
    _leave_the_session()
    gc.enable()
    if multiprocessing.current_process().name in IN_THE_BACKGROUND:
        lower_priority()
    setproctitle(" ".join([module, *arguments]))
    sys.argv = [module, *arguments]
    runpy.run_module(module, run_name="__main__", alter_sys=True)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os.killpg(0, signal.SIGKILL)
