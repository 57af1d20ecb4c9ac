from importlib import import_module

from django.apps import AppConfig


class ArenaConfig(AppConfig):
    name = "arena"

    def ready(self) -> None:
        import_module("arena.expulsion")
