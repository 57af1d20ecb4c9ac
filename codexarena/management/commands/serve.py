import gc
import resource
import socket
import sys
from argparse import SUPPRESS
from collections.abc import Callable
from contextlib import nullcontext
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from codexarena.folder_lock import folder_lock
from codexarena.forwarding import forwarding_pages
from codexarena.request_checks import RequestChecks
from foundation.asgi import Application
from foundation.concurrency import HeavyWork

# Pages and queries run in threads. With Python's default of 5 ms, each would hold up every frame that long.
THREAD_SWITCH_SECONDS = 0.0002
OPEN_FILES = 10_000
MOST_REQUESTS = 500
LARGEST_MESSAGE = 16 * 1024
# Browsers answer these pings even from a frozen tab, so only a dead line times out.
PING_INTERVAL, PING_TIMEOUT = 5, 10


def run_uvicorn(application: Application, **address: Any) -> None:
    import uvicorn

    uvicorn.run(
        application,
        **address,
        interface="asgi3",
        lifespan="off",
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        ws_ping_interval=PING_INTERVAL,
        ws_ping_timeout=PING_TIMEOUT,
        proxy_headers=False,  # RequestChecks reads them
        log_config=None,
        access_log=False,
        timeout_graceful_shutdown=2,
    )


def run_daphne(application: Application, *, host: str, port: int) -> None:
    from daphne.endpoints import build_endpoint_description_strings
    from daphne.server import Server

    Server(
        application,
        endpoints=build_endpoint_description_strings(host=host, port=port),
        websocket_max_message_size=LARGEST_MESSAGE,
        websocket_max_frame_size=LARGEST_MESSAGE,
        ping_interval=PING_INTERVAL,
        ping_timeout=PING_TIMEOUT,
        request_buffer_size=256 * 1024,
    ).run()


SERVERS: dict[str, Callable[..., None]] = {"uvicorn": run_uvicorn, "daphne": run_daphne}


def add_server_arguments(parser: CommandParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other devices in (default: 127.0.0.1)"
    )
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--server", choices=SERVERS, default="uvicorn", help="default: uvicorn")


def claim(host: str, port: int) -> None:
    """Say now, in plain words, what would stop the server from starting."""
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot listen on {host} port {port}: {error}. Choose another with --port."
        ) from None


class Command(BaseCommand):
    help = "Run one web process."

    def add_arguments(self, parser: CommandParser) -> None:
        add_server_arguments(parser)
        # `up` runs two of these, joined by a Unix socket.
        parser.add_argument("--pages-from", help=SUPPRESS)
        parser.add_argument("--pages-at", help=SUPPRESS)

    def handle(self, *args: Any, host: str, port: int, server: str, **options: Any) -> None:
        files, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(files, min(most_files, OPEN_FILES)), most_files))
        routes = import_module("codexarena.asgi").routes
        HeavyWork.uses_helpers = True
        sys.setswitchinterval(THREAD_SWITCH_SECONDS)
        # A full collection of everything imported so far would pause every room.
        gc.freeze()
        gc.set_threshold(20_000)
        if path := options["pages_at"]:
            run_uvicorn(RequestChecks(routes, proxies=1), uds=path, limit_concurrency=MOST_REQUESTS)
            return
        if path := options["pages_from"]:
            routes = forwarding_pages(routes, path)
        claim(host, port)
        with nullcontext() if settings.REDIS_URL else folder_lock("web", f"on port {port}") as holder:
            if holder:
                self.stderr.write(
                    f"Another web process is using this data folder ({holder}). "
                    "Players on the two cannot fight each other until you set REDIS_URL for both."
                )
            SERVERS[server](RequestChecks(routes), host=host, port=port)
