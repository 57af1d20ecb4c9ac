from django.apps import AppConfig
from django.conf import settings
from django.core import checks
from django.db.models.signals import pre_delete

from pets.mirror.checks import check_settings


class PetsConfig(AppConfig):
    name = "pets"

    def ready(self) -> None:
        from pets import counting

        checks.register(check_settings)
        pre_delete.connect(counting.recount_for_account, sender=settings.AUTH_USER_MODEL)
