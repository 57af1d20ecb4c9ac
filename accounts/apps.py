from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.core import checks
from django.db.models.signals import post_save


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts.chain.checks import check_treasury
        from accounts.collection.published import give_publisher_a_copy
        from accounts.onboarding import onboard_at_sign_in

        checks.register(check_treasury)
        user_logged_in.connect(onboard_at_sign_in)
        post_save.connect(give_publisher_a_copy, sender="pets.Pet")
