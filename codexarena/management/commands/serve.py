import gc
import resource
import socket
import sys
from contextlib import nullcontext
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from codexarena.folder_lock import folder_lock
from codexarena.pages.forwarding import Forwarder
from codexarena.pages.process import page_process
from codexarena.request_checks import RequestChecks

# Queries run in threads. With Python's default of 5 ms, each would hold up every frame's system call that long.
THREAD_SWITCH_SECONDS = 0.0002
OPEN_FILES = 10_000


def add_server_arguments(parser: CommandParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other devices in (default: 127.0.0.1)"
    )
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--server", choices=["daphne", "uvicorn"], default="daphne")


def claim(host: str, port: int, server: str) -> None:
    """Say now, in plain words, what would stop the server from starting."""
    if not find_spec(server):
        raise CommandError(f'{server} is not installed. Install this project with its "{server}" extra.')
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot listen on {host} port {port}: {error}. Choose another with --port."
        ) from None


class Command(BaseCommand):
    help = "Run one web process, with its page process."

    def add_arguments(self, parser: CommandParser) -> None:
        add_server_arguments(parser)

    def handle(self, *args: Any, host: str, port: int, server: str, **options: Any) -> None:
        claim(host, port, server)
        # A forwarded request or socket takes two, and the usual limit is 1,024.
        files, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(files, min(most_files, OPEN_FILES)), most_files))
        with page_process() as path:
            self.serve(host, port, server, path)

    def serve(self, host: str, port: int, server: str, pages: str) -> None:
        run = import_module(f"codexarena.servers.{server}").run
        application = RequestChecks(Forwarder(pages, here=import_module("codexarena.asgi").routes))
        sys.setswitchinterval(THREAD_SWITCH_SECONDS)
        # A full collection of everything imported so far would pause every room.
        gc.freeze()
        with nullcontext() if settings.REDIS_URL else folder_lock("web", f"on port {port}") as holder:
            if holder:
                self.stderr.write(
                    f"Another web process is using this data folder ({holder}). "
                    "Players on the two cannot fight each other until you set REDIS_URL for both."
                )
            run(application, host, port)
