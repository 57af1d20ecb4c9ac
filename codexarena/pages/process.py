"""The web process starts its page process, and starts it again if it dies. Requests wait meanwhile."""

import logging
import os
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

logger = logging.getLogger(__name__)

BACKLOG = 1024
RESTART_AFTER = 1
# Each request has a thread, and glibc would give each thread a heap that never shrinks from its largest picture.
ONE_HEAP = {"MALLOC_ARENA_MAX": "1"}


@contextmanager
def page_process() -> Iterator[str]:
    """Gives the path of its socket, in a folder that only this user can open."""
    with (
        tempfile.TemporaryDirectory(prefix="codexarena-") as folder,
        socket.socket(socket.AF_UNIX) as listener,
    ):
        listener.bind(path := str(Path(folder) / "pages"))
        listener.listen(BACKLOG)
        threading.Thread(target=_keep_running, args=[listener], daemon=True).start()
        yield path


def _keep_running(listener: socket.socket) -> None:
    # Not forked, because it would keep the web process's sockets open and share its connections.
    environment = ONE_HEAP | os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    while (number := listener.fileno()) >= 0:
        command = [sys.executable, "-m", "codexarena.pages", str(number)]
        with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, pass_fds=[number]) as child:
            logger.error("The page process stopped with status %s. It starts again.", child.wait())
        time.sleep(RESTART_AFTER)
