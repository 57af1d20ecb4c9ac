from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class BrainsConfig(AppConfig):
    name = "brains"

    def ready(self) -> None:
        from brains.ladder import open_ladder

        import_module("brains.tasks")  # for its receiver
        post_migrate.connect(open_ladder, sender=self)
