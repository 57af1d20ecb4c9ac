from django.apps import AppConfig
from django.db.models.signals import post_migrate


class ModerationConfig(AppConfig):
    name = "moderation"

    def ready(self) -> None:
        from accounts.signals import account_closed
        from moderation import audit, moderators, publishers
        from pets.submissions import signals

        post_migrate.connect(audit.install_triggers, sender=self)
        post_migrate.connect(moderators.install_group, sender=self)
        signals.pet_replaced.connect(publishers.record_replacement)
        signals.pet_withdrawn.connect(publishers.settle_withdrawal)
        account_closed.connect(publishers.revoke_tokens)
