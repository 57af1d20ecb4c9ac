from django.apps import AppConfig
from django.core import checks

from pets.mirror.checks import check_settings


class PetsConfig(AppConfig):
    name = "pets"

    def ready(self) -> None:
        checks.register(check_settings)
