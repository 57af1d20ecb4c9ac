from importlib import import_module

from django.apps import AppConfig


class MasteryConfig(AppConfig):
    name = "mastery"

    def ready(self) -> None:
        import_module("mastery.counting")
