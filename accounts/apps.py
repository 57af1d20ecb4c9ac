from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.core import checks


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts.chain.checks import check_treasury
        from accounts.onboarding import onboard_at_sign_in

        checks.register(check_treasury)
        user_logged_in.connect(onboard_at_sign_in)
