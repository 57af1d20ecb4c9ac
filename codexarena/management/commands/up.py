import gc
import signal
import socket
import tempfile
import threading
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from codexarena.celery import app
from codexarena.folder_lock import folder_lock
from codexarena.management.commands.serve import add_server_arguments, claim
from foundation.processes import STOP_SIGNALS, Children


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
            with Children() as children:
                if children.run(
                    "migration", "codexarena", "migrate", "--skip-checks", "--no-input", "--verbosity=0"
                ):
                    raise CommandError("The database could not be migrated. The cause is above.")
            share_memory()
            self.supervise(host, port, server)

    def supervise(self, host: str, port: int, server: str) -> None:
        stop = threading.Event()
        for number in STOP_SIGNALS:
            signal.signal(number, lambda *_: stop.set())

        with tempfile.TemporaryDirectory(prefix="codexarena-") as private, Children() as children:
            pages, serve = f"{private}/pages", ("codexarena", "serve", "--skip-checks")
            address = (f"--host={host}", f"--port={port}", f"--server={server}")
            children.start("web server", *serve, *address, f"--pages-from={pages}")
            restarted: dict[str, tuple[str, ...]] = {"page process": (*serve, f"--pages-at={pages}")}
            restarted |= {name: ("codexarena.worker", name) for name in settings.WORKER_QUEUES}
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


def share_memory() -> None:
    """Load once what several children need. They share it, for as long as no collection of theirs writes to it."""
    for module in ("celery.apps.worker", "codexarena.asgi", "uvicorn"):
        import_module(module)
    app.loader.import_default_modules()
    gc.freeze()


def answers(host: str, port: int) -> bool:
    try:
        socket.create_connection(
            ({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port), timeout=1
        ).close()
    except OSError:
        return False
    return True
