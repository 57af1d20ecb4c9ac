from importlib import import_module

from django.apps import AppConfig

RECEIVERS = [
    "arena.rooms.closed_accounts",
    "arena.rooms.visitors",
    "arena.tasks",
]


class ArenaConfig(AppConfig):
    name = "arena"

    def ready(self) -> None:
        for module in RECEIVERS:
            import_module(module)
