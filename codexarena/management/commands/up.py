import gc
import signal
import socket
import tempfile
import threading
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connection

from codexarena.folder_lock import folder_lock
from codexarena.management.commands.serve import add_server_arguments, claim
from foundation.processes import STOP_SIGNALS, Children

CELERY = ("celery", "--app=codexarena.celery", "--quiet", "--skip-checks")
WORKER = (*CELERY, "worker", "--pool=threads")
SOLITARY = ("--without-gossip", "--without-mingle", "--without-heartbeat")
RESTARTED = {
    "worker": (*WORKER, *SOLITARY, "--hostname=worker@%h", "--concurrency=4"),
    "referee": (*WORKER, *SOLITARY, "--hostname=referee@%h", "--concurrency=2", "--queues=referee"),
    "beat": (*CELERY, "beat"),
}


class Command(BaseCommand):
    help = "Migrate, fill an empty catalogue, and serve the site beside its Celery workers and beat."

    def add_arguments(self, parser: CommandParser) -> None:
        add_server_arguments(parser)

    def handle(self, *args: Any, host: str, port: int, server: str, **options: Any) -> None:
        with folder_lock("up", f"on port {port}") as holder:
            if holder:
                raise CommandError(
                    f"Codex Arena is already running on the data folder {settings.DATA_DIR} ({holder}). "
                    "Stop it first, or set CODEXARENA_DATA_DIR to another folder for a separate site."
                )
            claim(host, port)
            call_command("migrate", verbosity=0, interactive=False)
            close_database()
            # The children then share what is loaded, because no collection of theirs writes to it.
            gc.freeze()
            self.supervise(host, port, server)

    def supervise(self, host: str, port: int, server: str) -> None:
        stop = threading.Event()
        for number in STOP_SIGNALS:
            signal.signal(number, lambda *_: stop.set())

        with tempfile.TemporaryDirectory(prefix="codexarena-") as private, Children() as children:
            pages, serve = f"{private}/pages", ("codexarena", "serve", "--skip-checks")
            address = (f"--host={host}", f"--port={port}", f"--server={server}")
            children.start("web server", *serve, *address, f"--pages-from={pages}")
            restarted = {"page process": (*serve, f"--pages-at={pages}"), **RESTARTED}
            for name, command in restarted.items():
                children.start(name, *command)
            children.start("seeding", "codexarena", "seed_catalogue")
            announced = False
            while not stop.wait(0.1):
                if children.has_ended("web server"):
                    raise CommandError("The web server stopped unexpectedly. Its output is above.")
                for name in restarted:
                    children.keep_running(name)
                if not announced and answers(host, port):
                    announced = True
                    self.announce(host, port)

    def announce(self, host: str, port: int) -> None:
        name = {"0.0.0.0": "localhost", "::": "localhost"}.get(host, f"[{host}]" if ":" in host else host)
        self.stdout.write(self.style.SUCCESS(f"Codex Arena is at http://{name}:{port}/  (Ctrl-C stops it)"))
        self.stdout.flush()


def close_database() -> None:
    """A forked child must not share a connection with its parent."""
    connection.close()
    if settings.DATABASE_URL:
        connection.close_pool()  # type: ignore[attr-defined]


def answers(host: str, port: int) -> bool:
    try:
        socket.create_connection(
            ({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port), timeout=1
        ).close()
    except OSError:
        return False
    return True
