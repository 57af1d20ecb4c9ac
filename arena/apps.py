from importlib import import_module

from django.apps import AppConfig

from foundation import old_fields

RECEIVERS = [
    "arena.rooms.after_round",
    "arena.rooms.closed_accounts",
    "arena.rooms.visitors",
    "arena.scoring.points",
    "arena.tasks",
]


class ArenaConfig(AppConfig):
    name = "arena"

    def ready(self) -> None:
        old_fields.install(self)
        for module in RECEIVERS:
            import_module(module)
