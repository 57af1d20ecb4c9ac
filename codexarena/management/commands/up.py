import os
import signal
import socket
import threading
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connections

from codexarena.management.commands.serve import add_server_arguments, claim
from codexarena.processes import Children
from pets.seeding import seed_catalogue

WORKER = ("celery", "--app=codexarena.celery", "--quiet", "worker", "--pool=threads")
SOLITARY = ("--without-gossip", "--without-mingle", "--without-heartbeat")


class Command(BaseCommand):
    help = "Migrate, fill an empty catalogue, and serve the site beside its Celery workers and beat."

    def add_arguments(self, parser: CommandParser) -> None:
        add_server_arguments(parser)

    def handle(self, *args: Any, host: str, port: int, server: str, **options: Any) -> None:
        claim(host, port, server)
        call_command("migrate", verbosity=0, interactive=False)
        connections.close_all()

        stop = threading.Event()
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, lambda *_: stop.set())
        # Children must find this copy of the code, whichever folder `up` was started in.
        code = str(Path(settings.PACKAGE_DIR).parent)
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [code, os.environ.get("PYTHONPATH")]))

        with Children() as children:
            children.start(
                "web server", "codexarena", "serve", f"--host={host}", f"--port={port}", f"--server={server}"
            )
            children.start("worker", *WORKER, *SOLITARY, "--hostname=worker@%h", "--concurrency=4", "--beat")
            children.start(
                "referee", *WORKER, *SOLITARY, "--hostname=referee@%h", "--concurrency=2", "--queues=referee"
            )
            threading.Thread(target=seed_catalogue, daemon=True).start()
            announced = False
            while not stop.wait(0.1):
                if ended := children.first_to_end():
                    raise CommandError(f"The {ended} stopped unexpectedly. Its output is above.")
                if not announced and answers(host, port):
                    announced = True
                    self.announce(host, port)

    def announce(self, host: str, port: int) -> None:
        name = {"0.0.0.0": "localhost", "::": "localhost"}.get(host, f"[{host}]" if ":" in host else host)
        self.stdout.write(self.style.SUCCESS(f"Codex Arena is at http://{name}:{port}/  (Ctrl-C stops it)"))
        self.stdout.flush()


def answers(host: str, port: int) -> bool:
    try:
        socket.create_connection(
            ({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port), timeout=1
        ).close()
    except OSError:
        return False
    return True
