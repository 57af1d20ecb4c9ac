from typing import Any

from django.core.management import BaseCommand, CommandParser


def add_server_arguments(parser: CommandParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other devices in (default: 127.0.0.1)"
    )
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--server", choices=["daphne", "uvicorn"], default="daphne")


class Command(BaseCommand):
    help = "Run one web process."

    def add_arguments(self, parser: CommandParser) -> None:
        add_server_arguments(parser)

    def handle(self, *args: Any, host: str, port: int, server: str, **options: Any) -> None:
        from daphne.endpoints import build_endpoint_description_strings
        from daphne.server import Server

        from codexarena.asgi import application

        Server(application, endpoints=build_endpoint_description_strings(host=host, port=port)).run()
