from importlib import import_module

from django.apps import AppConfig


class SoloConfig(AppConfig):
    name = "solo"

    def ready(self) -> None:
        import_module("solo.results")
