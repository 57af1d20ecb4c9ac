from importlib import import_module

from django.apps import AppConfig

RECEIVERS = ["tournaments.entering", "tournaments.results", "tournaments.rooms"]


class TournamentsConfig(AppConfig):
    name = "tournaments"

    def ready(self) -> None:
        for module in RECEIVERS:
            import_module(module)
