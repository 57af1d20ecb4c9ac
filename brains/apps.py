from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class BrainsConfig(AppConfig):
    name = "brains"

    def ready(self) -> None:
        from brains.ladder import open_ladder

        import_module("brains.entering")  # for its receiver, and that of its tasks
        post_migrate.connect(open_ladder, sender=self)
