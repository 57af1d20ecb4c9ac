from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import get_language

from foundation import translation


class SiteConfig(AppConfig):
    name = "codexarena"

    def ready(self) -> None:
        # Shared tasks bind to the Celery app, so every process that queues one must have made it.
        import_module("codexarena.celery")
        translation.current_language = get_language
