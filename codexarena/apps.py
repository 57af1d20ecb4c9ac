from importlib import import_module

from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "codexarena"

    def ready(self) -> None:
        # Shared tasks bind to the Celery app, so every process that queues one must have made it.
        import_module("codexarena.celery")
